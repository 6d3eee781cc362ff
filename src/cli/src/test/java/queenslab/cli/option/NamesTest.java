package queenslab.cli.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.compare.results.ContenderSpec;
import queenslab.compare.results.NamedContender;

class NamesTest {
  private static List<String> named(String requests) {
    List<NamedContender> contenders =
        Stream.of("fc", "ac", "r:seed=1", "r:seed=2")
            .map(name -> NamedContender.of(name, new ContenderSpec.BuiltIn(name, null), Map.of()))
            .toList();
    return new Names(List.of(requests.split(" ")))
        .given(contenders).stream().map(NamedContender::name).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "fc=Forward ac=Arc=2, Forward Arc=2 r:seed=1 r:seed=2",
    "r=Luck, fc ac Luck:seed=1 Luck:seed=2",
    "r:seed=1..2=Luck, fc ac Luck:seed=1 Luck:seed=2",
    "r:seed=2=Luck, fc ac r:seed=1 Luck"
  })
  void aNameGoesToOneContenderOrToALineOfSeeds(String requests, String names) {
    assertThat(named(requests)).containsExactly(names.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "choco=A, ac and r.",
    "fc=, has no name after the =",
    "fc=ac, would call two contenders 'ac'",
    "fc=A fc=B, names 'fc' twice"
  })
  void aNameThatDoesNotFitIsRefused(String requests, String message) {
    assertThatThrownBy(() -> named(requests)).hasMessageContaining(message);
  }
}
