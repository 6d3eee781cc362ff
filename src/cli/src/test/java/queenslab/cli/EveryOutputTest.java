package queenslab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.Model.OptionSpec;
import queenslab.cli.option.OutputWriter;
import queenslab.cli.option.Outputs;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.results.AtomicFiles;

/** Every output of every command, against every kind of work that it must not replace. */
class EveryOutputTest {
  private static final List<String> INPUTS = List.of("--assignment", "--gradebook", "--file");

  /** For each output, the rest of a line that works, and then the names that it can write. */
  private static final Map<String, String> LINES =
      Map.ofEntries(
          Map.entry("count --checkpoint", "6 > c.json c.txt"),
          Map.entry("compare --output", "backtrack -n 4 --in-process --runs 1 > r.json r.csv"),
          Map.entry("report --output", "@results.json > r.json r.html"),
          Map.entry("merge --output", "@results.json > r.json r.txt"),
          Map.entry("mark --output", "@class -n 4 --no-sandbox > class/m.csv m.html m.xml m.json"),
          Map.entry("mark --feedback", "@class -n 4 --no-sandbox > f.zip class/f"),
          Map.entry("mark --grades", "@moodle -n 4 --no-sandbox --gradebook @export.csv > g.csv"),
          Map.entry("trace --output", "4 --format text > t.txt"),
          Map.entry("generate --output", "blocked 6 --givens 2 > p.param p"),
          Map.entry("show --output", "choco > project"));

  private static final List<String> WORK =
      List.of(
          "checkpoint.json",
          "checkpoint.txt",
          "checkpoint.csv",
          "checkpoint.html",
          "My.java",
          "edited.param",
          "download.zip",
          "other.json");

  private static final String WORKSHEET =
      """
      Identifier,Full name,Grade,Maximum grade,Last modified (grade)
      Participant 7,Ann,%s,10.00,-
      Participant 8,Bob,4.00,10.00,-
      """;

  @TempDir private Path folder;

  private static Terminal terminal(OutputStream err) {
    return new Terminal(
        InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, false, false);
  }

  private static Map<String, OptionSpec> options() {
    Map<String, OptionSpec> options = new TreeMap<>();
    Main.commandLine(terminal(OutputStream.nullOutputStream()))
        .getSubcommands()
        .forEach(
            (name, command) ->
                command
                    .getCommandSpec()
                    .options()
                    .forEach(option -> options.put(name + " " + option.longestName(), option)));
    return options;
  }

  static Stream<String> outputs() {
    return options().entrySet().stream()
        .filter(option -> Outputs.isOutput(option.getValue()))
        .map(Map.Entry::getKey);
  }

  @BeforeEach
  void makeFiles() throws IOException {
    Run.compare("backtrack -n 4 -o", folder.resolve("results.json"));
    Run.queens("count 7 --checkpoint", folder.resolve("checkpoint.json"));
    for (String name : List.of("checkpoint.txt", "checkpoint.csv", "checkpoint.html")) {
      Files.copy(folder.resolve("checkpoint.json"), folder.resolve(name));
    }
    write("My.java", "class My {}");
    write("edited.param", "letting n be 6");
    write("moodle/Ann_7_assignsubmission_file/notes.txt", "");
    write("export.csv", WORKSHEET.formatted(""));
    write("other.json", "{}");
    write("class/ann/notes.csv", "a,b");
    write("class/ann/page.html", "<p>My answer");
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("download.zip")))) {
      zip.putNextEntry(new ZipEntry("bob/queens.py"));
    }
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private String[] words(String output, String name) {
    String[] parts = output.split(" ");
    String line = parts[0] + " " + LINES.get(output).split(" > ")[0] + " " + parts[1] + " @" + name;
    return Stream.of(line.split(" "))
        .map(word -> word.replace("@", folder + "/"))
        .toArray(String[]::new);
  }

  private Run run(String output, String name) {
    String[] words = words(output, name);
    return Run.queens(words[0], Stream.of(words).skip(1).toArray());
  }

  private Map<Path, byte[]> contents() throws IOException {
    Map<Path, byte[]> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(file, Files.readAllBytes(file));
      }
    }
    return contents;
  }

  private void assertRefused(String output, String name) throws IOException {
    Map<Path, byte[]> before = contents();
    Run run = run(output, name);
    assertThat(contents()).as(output + " " + name).containsExactlyEntriesOf(before);
    assertThat(run.err().lines())
        .as(output + " " + name)
        .last()
        .asString()
        .startsWith("queens: ")
        .contains(name);
    assertThat(run.exit()).isEqualTo(2);
  }

  @Test
  void everyOptionThatTakesAPathIsAKnownInputOrAnOutputThatIsTriedHere() {
    assertThat(outputs()).containsExactlyInAnyOrderElementsOf(LINES.keySet());
    assertThat(options().values())
        .filteredOn(option -> List.of(option.auxiliaryTypes()).contains(Path.class))
        .filteredOn(option -> !Outputs.isOutput(option))
        .extracting(OptionSpec::longestName)
        .isSubsetOf(INPUTS);
  }

  @ParameterizedTest
  @MethodSource("outputs")
  void itReplacesItsOwnKindAndNoOtherWork(String output) throws IOException {
    for (String name : WORK) {
      assertRefused(output, name);
    }
    for (String name : LINES.get(output).split(" > ")[1].split(" ")) {
      Run first = run(output, name);
      assertThat(AtomicFiles.holdsData(folder.resolve(name))).as(first.err()).isTrue();
      Run second = run(output, name);
      assertThat(second.err()).doesNotContain("queens:");
      assertThat(second.exit()).isEqualTo(first.exit());
    }
  }

  @Test
  void nothingOfAClassIsReplaced() throws IOException {
    write("other/bob/feedback.html", "<p>Mine");
    write("other/bob/queens.py", "");
    assertRefused("mark --output", "class/ann/notes.csv");
    assertRefused("mark --output", "class/ann/page.html");
    assertRefused("mark --feedback", "other");
  }

  @Test
  void marksAreReplacedByNoOtherCommand() throws IOException {
    run("mark --output", "m.csv");
    run("mark --output", "m.html");
    assertRefused("report --output", "m.csv");
    assertRefused("trace --output", "m.html");
  }

  @Test
  void gradesGoIntoACopyOfTheGradebook() throws IOException {
    assertThat(run("mark --grades", "g.csv").err()).contains("Only in the gradebook", "Bob (8)");
    assertThat(folder.resolve("g.csv")).hasContent(WORKSHEET.formatted("0.00"));
    assertRefused("mark --grades", "export.csv");
  }

  @Test
  void anEditedPuzzleInAFolderIsKept() throws IOException {
    write("set/blocked-6-2-1.param", "letting n be 6");
    assertRefused("generate --output", "set");
  }

  @ParameterizedTest
  @MethodSource("interruptible")
  void afterCtrlCItIsWrittenBesideTheFinishedOne(String output, String name, String beside)
      throws IOException {
    run(output, name);
    Map<Path, byte[]> before = contents();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = terminal(err);
    terminal.interruption().commandFinished();
    terminal.interruption().hook().run();
    Main.run(terminal, words(output, name));
    assertThat(contents()).containsAllEntriesOf(before);
    assertThat(err.toString(UTF_8)).contains("The unfinished work is in " + folder.resolve(beside));
  }

  static Stream<String[]> interruptible() {
    return Stream.of(
        new String[] {"compare --output", "r.json", "r.unfinished.json"},
        new String[] {"compare --output", "r.csv", "r.unfinished.csv"},
        new String[] {"trace --output", "t.txt", "t.unfinished.txt"},
        new String[] {"mark --output", "m.csv", "m.unfinished.csv"},
        new String[] {"mark --grades", "g.csv", "g.unfinished.csv"},
        new String[] {"mark --feedback", "f.zip", "f.unfinished.zip"},
        new String[] {"mark --feedback", "f", "f.unfinished"});
  }

  @Test
  void anOutputThatCannotBeMadeCostsOnlyItself() {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    OutputWriter writer = new OutputWriter(terminal(err));
    writer.write(
        Path.of("chart.svg"),
        place -> {
          throw new InternalError("no fonts");
        });
    writer.write(folder.resolve("next.txt"), place -> AtomicFiles.save(place, "text"));
    assertThat(err.toString(UTF_8)).contains("cannot make chart.svg", "no fonts").hasLineCount(1);
    assertThat(folder.resolve("next.txt")).hasContent("text");
    assertThat(writer.failed()).isTrue();
  }
}
