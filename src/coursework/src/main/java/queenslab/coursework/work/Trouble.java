package queenslab.coursework.work;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.contender.Unanswered;
import queenslab.compare.results.Status;
import queenslab.compare.worker.Tail;
import queenslab.core.internal.text.Text;

/**
 * Why someone's work left nothing to judge. The message says only what happened, because what to do
 * about it depends on who reads it.
 */
public final class Trouble extends Unanswered {
  private static final long serialVersionUID = 1;

  /** The line in which Java, Python, JavaScript or C++ names what was thrown. */
  private static final Pattern THROWN =
      Pattern.compile(
          "(?m)^(?:Exception in thread \"[^\"\\n"
              + "]*+\" |terminate called after throwing an instance of"
              + " |(?=[\\w.$]{0,200}(?:Error|Exception|StopIteration)(?::|$)))(.++)$");

  /** How they say that a library is not there. */
  private static final Pattern NO_LIBRARY =
      Pattern.compile(
          "(?:No module named|Cannot find (?:module|package)) '([^'.][^']*)'"
              + "|fatal error: '?([^\\s':]+)(?:: No such file|' file not found)"
              + "|UnsatisfiedLinkError: no (\\S+) in|Cannot open file '([^']+\\.mzn)'");

  /** How they say that they wanted what we do not give: more input, a file, a console, a screen. */
  private static final Pattern NOT_GIVEN =
      Pattern.compile(
          "EOFError|java\\.util\\.Scanner\\.|System\\.console\\(\\)|readLine\\(\\)\" is null"
              + "|Cannot parse null string|argv\\[2\\]|Index 1 out of bounds for length 1\\b"
              + "|FileNotFound|NoSuchFile|ENOENT|HeadlessException|TclError");

  /** The kinds of trouble, with the status and the advice that a comparison gives. */
  public enum Kind {
    NO_SOURCE(Status.BAD_INPUT, ""),
    DOES_NOT_COMPILE(Status.BAD_INPUT, ""),
    /** It does not compile against our version of a solver, and may against another. */
    OTHER_VERSION(Status.BAD_INPUT, ""),
    /** It has no entry or no model of a shape that can be run. */
    UNUSABLE(Status.BAD_INPUT, ""),
    UNKNOWN_QUEENS(
        Status.BAD_INPUT,
        "Name them after the file, as in FILE:queens=x, or in Java by their line, as in"
            + " FILE:queens=12."),
    OBJECTIVE(
        Status.BAD_INPUT, "Take the objective out, or check just one board with --goal first."),
    CANNOT_START(Status.BAD_INPUT, ""),
    MISSING(Status.UNAVAILABLE, ""),
    UNSUPPORTED(Status.UNSUPPORTED, ""),
    RESTARTS(
        Status.UNSUPPORTED,
        "Name another after the file, as in FILE.java:first-fail, or use --goal first."),
    OTHER_SIZE(Status.UNSUPPORTED, ""),
    WANTS_MORE(Status.UNCHECKED, ""),
    NO_EVIDENCE(Status.UNCHECKED, ""),
    UNREADABLE(
        Status.NOT_UNDERSTOOD,
        "Say which part is the count or the boards with --answer, as in --answer 'Result: (.*)'."),
    BAD_OUTPUT(Status.NOT_UNDERSTOOD, ""),
    /** It chose to exit with an error, as a program does that was started in the wrong way. */
    EXITED(Status.CRASHED, ""),
    CRASHED(Status.CRASHED, ""),
    OUT_OF_MEMORY(Status.OUT_OF_MEMORY, ""),
    OUT_OF_DISK(Status.CRASHED, ""),
    TOO_MANY_PROCESSES(Status.CRASHED, "");

    private final Status status;
    private final String advice;

    Kind(Status status, String advice) {
      this.status = status;
      this.advice = advice;
    }
  }

  private final Kind kind;
  private final int size;

  /** {@code size} is the one that the work is written for, or 0. */
  public Trouble(Kind kind, String message, int size) {
    super(kind.status, message);
    this.kind = kind;
    this.size = size;
  }

  public Trouble(Kind kind, String message) {
    this(kind, message, 0);
  }

  public static Trouble unusable(String why) {
    return new Trouble(Kind.UNUSABLE, why);
  }

  public static Trouble writtenFor(int n) {
    return new Trouble(Kind.OTHER_SIZE, "it is written for n = " + n, n);
  }

  /** What was thrown in this JVM, by the work or about it. */
  public static Trouble from(Throwable thrown) {
    if (thrown instanceof Trouble known) {
      return known;
    }
    Unanswered end = Unanswered.of(thrown);
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    return switch (end.status()) {
      case UNSUPPORTED -> new Trouble(Kind.UNSUPPORTED, end.note());
      case UNAVAILABLE -> new Trouble(Kind.MISSING, end.note());
      case BAD_INPUT -> new Trouble(Kind.UNUSABLE, end.note());
      default -> ours("" + trace, end.note()).orElse(new Trouble(Kind.CRASHED, end.note()));
    };
  }

  /** A process that has exited with an error, and what it said on standard error. */
  public static Trouble ofExit(int status, String errors) {
    Optional<String> thrown =
        THROWN.matcher(errors).results().map(line -> line.group(1)).reduce((earlier, last) -> last);
    // A shell gives a signal's number plus 128.
    int signal = status - 128;
    String exited =
        "it exited with status " + status + (signal == 11 ? ", a segmentation fault" : "");
    String message =
        thrown.map(line -> "it threw " + Text.printable(Text.shorten(line, 200))).orElse(exited)
            + Tail.lastLines(errors);
    boolean crashed = thrown.isPresent() || (signal > 0 && signal <= 64);
    return ours(errors, message).orElse(new Trouble(crashed ? Kind.CRASHED : Kind.EXITED, message));
  }

  /** A failure that lies with the machine, or with the way in which the work was started. */
  private static Optional<Trouble> ours(String errors, String message) {
    Matcher library = NO_LIBRARY.matcher(errors);
    if (library.find()) {
      Stream<String> names =
          IntStream.rangeClosed(1, library.groupCount()).mapToObj(library::group);
      return names.filter(Objects::nonNull).findFirst().map(Trouble::missing);
    }
    String more = "it wanted more than n, such as further input, a file or a screen: " + message;
    return NOT_GIVEN.matcher(errors).find()
        ? Optional.of(new Trouble(Kind.WANTS_MORE, more))
        : Optional.empty();
  }

  public static Trouble missing(String library) {
    return new Trouble(
        Kind.MISSING, "it needs `" + library + "`, which is neither installed nor among its files");
  }

  /** For a compiler's failure, unless that lies with the machine or with a limit. */
  public Trouble asCompileError(String message) {
    boolean refused = kind == Kind.EXITED || kind == Kind.CRASHED || kind == Kind.WANTS_MORE;
    return refused ? new Trouble(Kind.DOES_NOT_COMPILE, message) : this;
  }

  public Kind kind() {
    return kind;
  }

  public int size() {
    return size;
  }

  /** Any lines after the first are quoted output. */
  public String text() {
    return super.note();
  }

  public String firstLine() {
    return text().lines().findFirst().orElse("");
  }

  @Override
  public String note() {
    return text() + (kind.advice.isEmpty() ? "" : ". " + kind.advice);
  }
}
