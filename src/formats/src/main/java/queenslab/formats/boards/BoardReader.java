package queenslab.formats.boards;

import java.io.Reader;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.formats.TextFiles;
import queenslab.formats.boards.Layout.Offer;

/**
 * Reads boards in whatever form a program or a person wrote them, one at a time, by the {@link
 * Reading} that the verifier chooses. Every other line is text, or an error if it looks like data.
 */
public final class BoardReader {

  static final Pattern WORD = Pattern.compile("(?<![\\d\\p{L}])\\p{L}(?:\\p{L}++| ?[=:])");
  private static final Pattern FIELD =
      Pattern.compile("(?<=^|[,;\\t])[\" ]*+\\d++[\" ]*+(?=[,;\\t]|$)");

  /**
   * How to read.
   *
   * @param size n, if it is known
   * @param base what the lists count from, if that should not be worked out
   * @param byColumn whether a list gives each column's row, and not each row's column
   */
  public record Options(OptionalInt size, OptionalInt base, boolean byColumn) {}

  private final Lines lines;
  private final Options options;
  private final Consumer<WrittenBoard> consumer;
  private final NonBoardText text = new NonBoardText();

  private final Captions captions = new Captions();
  private String heading = "";
  private long boards;

  private BoardReader(Lines lines, Options options, Consumer<WrittenBoard> consumer) {
    this.lines = lines;
    this.options = options;
    this.consumer = consumer;
  }

  /** Hands over each board, and returns the rest of the text. Only valid boards differ in size. */
  public static NonBoardText read(
      String file, Reader text, Options options, Consumer<WrittenBoard> consumer) {
    return new BoardReader(new Lines(file, text), options, consumer).read();
  }

  private NonBoardText read() {
    Reading reading = new Reading(lines, options, options.size().orElse(0));
    long read = 0;
    for (Line line = lines.get(0); line != null; line = lines.get(0), read++) {
      Offer offer = reading.read(lines, 0);
      if (offer == null && read >= Reading.SAMPLE_LINES && (boards == 0 || isData(line, reading))) {
        reading =
            new Reading(lines, options, boards == 0 ? options.size().orElse(0) : reading.size);
        offer = reading.read(lines, 0);
        read = 0;
      }
      if (WORD.matcher(line.label()).find()) {
        heading = line.label();
        text.note(Line.of(line.number(), "", line.label()));
      }
      if (offer == null || isHeader(line, offer, reading)) {
        skip(line, reading);
      } else {
        take(line, offer);
        read += offer.lines() - 1;
      }
    }
    captions.requireSure(lines.file);
    return text;
  }

  /** Numbers that count up are a header beside a grid, or over a table that they do not fit. */
  private boolean isHeader(Line line, Offer offer, Reading reading) {
    if (offer.lines() > 1 || offer.board().valid() || !line.countsUp()) {
      return false;
    }
    if (reading.hasGrids() || (boards == 0 && !reading.fits(offer))) {
      return true;
    }
    Offer next =
        boards == 0 && line.text().matches(".*\\d[,;]\\d.*") ? reading.read(lines, 1) : null;
    if (next != null && next.board().valid()) {
      throw error(line, "%s may be a header or an invalid board. Remove it.", line.quoted());
    }
    return false;
  }

  private void take(Line line, Offer offer) {
    WrittenBoard board = offer.board();
    if (!board.valid() && board.defect().isEmpty() && options.base().isEmpty()) {
      requireSameBase(line, board.board().toArray());
    }
    String label = offer.lines() > 1 || line.values().length < 2 ? "" : line.gaps().get(0);
    captions.add(board, boards++ == 0, heading + " " + label);
    // A first board with no queens is the one before the search.
    if (boards > 1 || board.queens() > 0) {
      text.boardFollows();
      consumer.accept(board);
    }
    heading = "";
    lines.skip(offer.lines());
  }

  private void requireSameBase(Line line, int[] columns) {
    int least = IntStream.of(columns).min().orElseThrow();
    Board shifted = Board.of(IntStream.of(columns).map(column -> column - least).toArray());
    if (Math.abs(least) == 1 && WrittenBoard.solves(shifted)) {
      String bases = least < 0 ? "0, but others from 1" : "1, but others from 0";
      throw error(line, "this board counts from %s. Say which is meant with --base.", bases);
    }
  }

  private void skip(Line line, Reading reading) {
    if (line.text().strip().matches("=====(?:UNKNOWN|ERROR)=====")) {
      throw error(line, "%s means that the solver stopped without an answer", line.quoted());
    }
    if (line.isFlatMatrix()) {
      throw error(line, "this is like a whole grid on one line. Give each row a line.");
    }
    if (isData(line, reading)) {
      TextFiles.requireDrawable(
          lines.file, line.number(), RowSplitter.ALL.get(0).cells(line.text()).length());
      String size = reading.size > 1 ? " of " + reading.size + " rows" : "";
      throw error(line, "%s is like part of a board, but fits no board%s", line.quoted(), size);
    }
    if (!Grid.isRule(line.text())) {
      heading = line.text();
      text.add(line);
    }
    lines.skip(1);
  }

  /** A damaged board must not pass for a heading: it is drawn, or has more numbers than words. */
  private static boolean isData(Line line, Reading reading) {
    int[] values = line.values();
    boolean symbols = values.length == 0 && !Line.isComment(line.text());
    String drawn = symbols ? ".*Q.*|([^\\w ])(?!\\1*+$)[^\\w ]++" : ".*Q.*";
    Stream<String> rows = RowSplitter.ALL.stream().map(cut -> cut.cells(line.text()));
    if (!Grid.isRule(line.text()) && rows.anyMatch(row -> row.length() > 3 && row.matches(drawn))) {
      return true;
    }
    if (values.length < 2
        || (values.length > 2 && line.countsUp())
        || IntStream.of(values).allMatch(value -> value == reading.size)) {
      return false;
    }
    long words = WORD.matcher(line.text()).results().count();
    boolean count =
        values.length < 5
            && (line.text().matches(".*\\d,\\d{3}.*")
                || !CountParser.counts(line).isEmpty()
                || (values.length == 2 && values[0] == reading.size));
    return reading.shapes.contains(line.shape())
        || (!count
            && (words == 0
                || values.length > words + 1
                || FIELD.matcher(line.text()).results().count() > 1));
  }

  private BadInputException error(Line line, String cause, Object... facts) {
    return TextFiles.error(lines.file, line.number(), cause, facts);
  }
}
