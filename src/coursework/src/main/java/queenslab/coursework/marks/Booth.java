package queenslab.coursework.marks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import queenslab.compare.worker.Tail;
import queenslab.compare.worker.TempFolders;
import queenslab.core.Limits;
import queenslab.coursework.java.ClassArchive;
import queenslab.coursework.program.Place;
import queenslab.coursework.program.ProgramRun;
import queenslab.coursework.sandbox.Limit;
import queenslab.coursework.sandbox.Sandbox;
import queenslab.coursework.sandbox.Tool;
import queenslab.coursework.source.Language;
import queenslab.coursework.source.Program;
import queenslab.coursework.source.SourceFolder;
import queenslab.coursework.work.Trouble;

/**
 * Where one student's work runs: each process in a sandbox of its own, on a copy of their files.
 */
final class Booth implements Place, AutoCloseable {
  private static final Limits TRIAL = Limits.NONE.withTime(Duration.ofSeconds(20));

  private final Sandbox sandbox;
  private final Set<String> workingTools;
  private final List<String> javaOptions;
  private final List<Path> readable;
  private final Path root;
  private final Path copy;
  private final Path built;
  private int folders;

  /**
   * {@code workingTools} are those that have been seen to start, which the class's booths share.
   */
  Booth(Sandbox sandbox, Set<String> workingTools) throws IOException {
    this.sandbox = sandbox;
    this.workingTools = workingTools;
    root = TempFolders.create();
    copy = Files.createDirectory(root.resolve("copy"));
    built = openToAll(Files.createDirectory(root.resolve("built")));
    readable = new ArrayList<>(List.of(built));
    ClassArchive.file().ifPresent(readable::add);
    // Compiling as eagerly as Java does would be half of a short run's processor time.
    javaOptions =
        new ArrayList<>(
            List.of(
                "-XX:TieredStopAtLevel=1", "-XX:CompileThresholdScaling=10", "-XX:+UseSerialGC"));
    javaOptions.addAll(sandbox.javaOptions());
    javaOptions.add("-Djava.io.tmpdir=" + (sandbox.confines() ? "/tmp" : root));
  }

  /** A sandbox may run as another user. */
  private static Path openToAll(Path folder) {
    folder.toFile().setReadable(true, false);
    folder.toFile().setExecutable(true, false);
    return folder;
  }

  /** The program starts at the top of the copy, and finds the files beside it there too. */
  void fill(SourceFolder files, Program program) throws IOException {
    String own = FilenameUtils.getPath(program.file());
    for (String file : files.files()) {
      FileUtils.copyFile(files.folder().resolve(file).toFile(), copy.resolve(file).toFile());
    }
    for (String file : files.files()) {
      Path top = copy.resolve(FilenameUtils.getName(file));
      if (FilenameUtils.getPath(file).equals(own) && !Files.exists(top)) {
        Files.copy(copy.resolve(file), top);
      }
    }
    if (program.language() != Language.JAVA) {
      // The text is what runs, in UTF-8 however the file was saved.
      for (Map.Entry<String, String> source : program.sources().entrySet()) {
        Files.writeString(copy.resolve(source.getKey()), source.getValue());
      }
    }
  }

  @Override
  public ProcessBuilder command(List<String> line) {
    return sandbox.command(copy, readable, line);
  }

  /** A tool that does not start here is no fault of the student's, so each is tried once. */
  @Override
  public String tool(String name) {
    boolean java = name.equals("java");
    Tool tool = java ? Tool.java() : Tool.find(name).orElseThrow(() -> Place.noTool(name));
    readable.addAll(tool.files());
    if (!workingTools.contains(name)) {
      List<String> trial = new ArrayList<>(List.of("" + tool.program(), "--version"));
      trial.addAll(1, java ? sandbox.javaOptions() : List.of());
      ProgramRun run = ProgramRun.of(this, trial, "", TRIAL);
      if (run.trouble().isPresent()) {
        throw new Trouble(
            Trouble.Kind.MISSING,
            "it needs `" + name + "`, which does not start here:" + Tail.lastLines(run.errors()));
      }
      workingTools.add(name);
    }
    return "" + tool.program();
  }

  @Override
  public Path newFolder() throws IOException {
    return openToAll(Files.createDirectory(built.resolve("" + folders++)));
  }

  @Override
  public boolean countsProcessorTime() {
    return true;
  }

  @Override
  public boolean confines() {
    return sandbox.confines();
  }

  @Override
  public List<String> java() {
    return Stream.concat(Stream.of(tool("java")), javaOptions.stream()).toList();
  }

  @Override
  public Optional<Trouble> limitHit(int status, String errors) {
    return sandbox.limitHit(status, errors).map(this::passed);
  }

  private Trouble passed(Limit limit) {
    Trouble.Kind kind =
        switch (limit) {
          case MEMORY -> Trouble.Kind.OUT_OF_MEMORY;
          case DISK -> Trouble.Kind.OUT_OF_DISK;
          case PROCESSES -> Trouble.Kind.TOO_MANY_PROCESSES;
        };
    return new Trouble(kind, "it passed the limit of " + sandbox.describe(limit));
  }

  @Override
  public void close() {
    TempFolders.delete(root);
  }
}
