package queenslab.coursework.java;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.coursework.work.Trouble;

/** Only a mistake of the student's own is held against them. */
class CompilationTest {
  private static Trouble trouble(String source) {
    return catchThrowableOfType(Trouble.class, () -> JavaWork.compile(Map.of("A.java", source)));
  }

  @Test
  void aLibraryThatIsNotThereIsNamed() throws IOException {
    Trouble trouble =
        trouble(Files.readString(Path.of("src/test/resources/work/java-library.java")));
    assertThat(trouble.kind()).isEqualTo(Trouble.Kind.MISSING);
    assertThat(trouble).hasMessageContaining("`com.google.common.primitives`");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class A { void f(java.util.List<String> rows) { rows.removeLast(); } }",
        "import java.util.*; class A { int f(ArrayList<Integer> q) { return q.getFirst(); } }",
        "class A { int f(Object o) { return switch (o) { case String s -> 1; default -> 0; }; } }"
      })
  @EnabledForJreRange(max = JRE.JAVA_20)
  void codeForANewerJavaIsNotBlamedForThisOne(String source) {
    assertThat(trouble(source).kind()).isEqualTo(Trouble.Kind.MISSING);
    assertThat(trouble(source)).hasMessageContaining("Java 21");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class A { void f(A a) { a.removeLast(); } }",
        "class A { void f(java.util.List<String> rows) { rows.removeLast(); rows.pop(); } }",
        "import java.utill.List; class A {}",
        "class A { void f() { system.out.println(); } }",
        "class A { Scanner in; }"
      })
  void aSlipOfThePenIsNoMissingLibrary(String source) {
    assertThat(trouble(source).kind()).isEqualTo(Trouble.Kind.DOES_NOT_COMPILE);
  }
}
