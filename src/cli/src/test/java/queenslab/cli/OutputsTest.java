package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.compare.results.OutputLock;

/** No output replaces an input, another output, or a file that another run is saving. */
class OutputsTest {
  @TempDir private Path folder;

  @BeforeEach
  void makeFiles() throws IOException {
    Files.createDirectory(folder.resolve("set"));
    Files.createDirectory(folder.resolve("models"));
    for (String name : new String[] {"p.txt", "set/q.txt", "my script.txt"}) {
      Files.writeString(folder.resolve(name), ".Q..\n....\n....\n....\n");
    }
    Files.writeString(folder.resolve("w.csv"), "1,2,3,4\n".repeat(4));
    Files.writeString(folder.resolve("models/My.java"), "class My {}");
    Run.compare("backtrack -n 4 -o", folder.resolve("r.json"));
    Files.createSymbolicLink(folder.resolve("link.txt"), Path.of("p.txt"));
    Files.createSymbolicLink(folder.resolve("model.txt"), Path.of("models/My.java"));
    Files.createSymbolicLink(folder.resolve("here"), Path.of("."));
    Files.createSymbolicLink(folder.resolve("ahead.json"), Path.of("new.json"));
    Files.createLink(folder.resolve("hard.txt"), folder.resolve("p.txt"));
  }

  /** In a line, @ stands for the folder, and a caret for a space within an argument. */
  private Run run(String line) {
    String[] words = line.split(" ");
    Object[] rest =
        Stream.of(words)
            .skip(1)
            .map(word -> word.replace("^", " ").replace("@", folder + "/"))
            .toArray();
    return words[0].equals("compare") ? Run.compare("backtrack", rest) : Run.queens(words[0], rest);
  }

  private Map<Path, String> contents() throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(file, Files.readString(file));
      }
    }
    return contents;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "trace --file @p.txt -o @p.txt | one of the inputs",
        "trace --file=@link.txt --output=@set/../p.txt | one of the inputs",
        "trace --file @p.txt -o @here/link.txt | one of the inputs",
        "trace --file @p.txt -o @hard.txt | one of the inputs",
        "count --file @p.txt --checkpoint @p.txt | one of the inputs",
        "compare --file @set --file @p.txt -o @a.csv -o @p.txt | one of the inputs",
        "compare --file @set -o @set/q.txt | one of the inputs",
        "compare --model @models/My.java:ac:input-order -o @model.txt | one of the inputs",
        "compare --model @models -o @model.txt | is left as it is",
        "compare --command sh^'@my^script.txt'^{n} -o @my^script.txt | one of the inputs",
        "compare --command sh^-c^'cat<@p.txt' -o @p.txt | one of the inputs",
        "compare --command solver^--data=@p.txt -o @link.txt | one of the inputs",
        "compare -n 4 --minimize @w.csv -o @here/w.csv | one of the inputs",
        "report @r.json -o @here/r.json | one of the inputs",
        "merge @r.json -o @r.json | one of the inputs",
        "compare -n 4 -o @a.csv -o @here/a.csv | are one file",
        "report @r.json -o @a.csv -o @here/a.csv | are one file",
        "report @r.json -o @ahead.json -o @new.json | are one file"
      })
  void aClashIsRefusedAndNothingChanges(String line, String message) throws IOException {
    Map<Path, String> before = contents();
    Run run = run(line);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(contents()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "trace --file @p.txt -o @set/q.txt",
        "count 6 --checkpoint @ahead.json",
        "compare -n 4 -o @r.json -o @r.csv",
        "generate blocked 6 --givens 2 -o @set"
      })
  void aRunMayReplaceItsOwnOutputAndLeavesNoLock(String line) throws IOException {
    assertThat(run(line).exit()).isZero();
    assertThat(run(line).exit()).isZero();
    assertThat(contents().keySet())
        .noneMatch(file -> file.getFileName().toString().startsWith("."));
    assertThat(folder.resolve("ahead.json")).isSymbolicLink();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "count 6 --checkpoint @new.json",
        "compare -n 4 -o @here/new.json",
        "report @r.json -o @ahead.json"
      })
  void aFileInUseIsRefusedUntilItIsFree(String line) throws IOException {
    OutputLock lock = OutputLock.take(folder.resolve("new.json"));
    try (lock) {
      Run refused = run(line);
      assertThat(refused.err()).contains("is in use by another run");
      assertThat(refused.exit()).isEqualTo(2);
      assertThat(folder.resolve("new.json")).doesNotExist();
    }
    assertThat(run(line).exit()).isZero();
  }

  @Test
  void aFileThatCannotBeLockedIsWrittenWithAWarning() throws IOException {
    Files.createDirectory(folder.resolve(".c.json.lock"));
    Run run = run("count 6 --checkpoint @c.json");
    assertThat(run.err()).startsWith("Warning: cannot lock");
    assertThat(run.out()).isEqualTo("4\n");
  }
}
