package queenslab.compare.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.results.NamedContender;
import queenslab.core.internal.text.Text;

/**
 * A line of a table or chart: one contender, or those that differ only in their seed.
 *
 * @param stem the contenders' name, without the seed if there are several
 */
public record ContenderRow(String stem, List<Integer> contenders) {
  private static final Pattern SEED = Pattern.compile(":seed=-?\\d+(?=[: ]|$)");

  public static List<ContenderRow> of(List<NamedContender> contenders) {
    return IntStream.range(0, contenders.size())
        .boxed()
        .collect(groupingBy(index -> family(contenders.get(index)), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(
            members -> {
              String name = contenders.get(members.get(0)).name();
              return new ContenderRow(
                  members.size() == 1 ? name : SEED.matcher(name).replaceFirst(""), members);
            })
        .toList();
  }

  /** A command's text is not made of our words, so it has no seed. */
  private static List<Object> family(NamedContender contender) {
    Matcher seed = SEED.matcher(contender.name());
    return !contender.isTimedWhole() && seed.find()
        ? List.of(seed.replaceFirst(""), SEED)
        : List.of(contender);
  }

  /** The word {@code :seed=K} in the name of a contender that is folded. */
  public static String seedWord(NamedContender contender) {
    return SEED.matcher(contender.name()).results().findFirst().orElseThrow().group();
  }

  static List<String> names(Stream<ContenderRow> rows) {
    return rows.map(ContenderRow::name).toList();
  }

  public boolean folded() {
    return contenders.size() > 1;
  }

  String name() {
    return Text.printable(stem) + (folded() ? " (" + contenders.size() + " seeds)" : "");
  }
}
