package queenslab.compare.report.document;

import java.util.List;
import org.jspecify.annotations.Nullable;
import queenslab.compare.report.chart.Chart;

/**
 * What a report says, before any format's markup. All of its text is plain: each renderer escapes
 * it, and leaves out the blocks that its format cannot show.
 */
public record Document(String title, List<Block> blocks) {
  /** A part of a document. */
  public sealed interface Block
      permits Heading,
          Paragraph,
          Bullets,
          Code,
          Drawing,
          Section,
          Table,
          Gallery,
          Listings,
          Charts {}

  /** How a text is meant, which a renderer may show by its colour. */
  public enum Tone {
    PLAIN,
    MUTED,
    GOOD,
    BAD,
    UNSURE
  }

  /** Starts a new topic. */
  public record Heading(String text) implements Block {}

  /** Prose. An empty paragraph is left out. */
  public record Paragraph(String text, Tone tone) implements Block {
    public Paragraph(String text) {
      this(text, Tone.PLAIN);
    }
  }

  /** A list. Any lines after an item's first are quoted output. */
  public record Bullets(List<String> items) implements Block {}

  /** Lines that keep their layout. Empty code is left out. */
  public record Code(String text) implements Block {}

  /** A board, in the rows of {@code BoardArt}. One with no rows is left out. */
  public record Drawing(List<String> rows) implements Block {}

  /**
   * Blocks that belong together under a headline. Any tone but the plain one sets them in a panel.
   *
   * @param anchor the name by which a table's field links here, or ""
   */
  public record Section(String headline, Tone tone, String anchor, List<Block> blocks)
      implements Block {}

  /** Boards side by side. */
  public record Gallery(String title, List<Picture> pictures, String note) implements Block {}

  /** A board with its caption. */
  public record Picture(List<String> rows, String name, String about) {}

  /** Source files, folded away. */
  public record Listings(List<Listing> files) implements Block {}

  /** A source file, and the contenders that use it. */
  public record Listing(String file, String users, String source) {}

  /** Charts, and perhaps a plot of any two contenders against each other. */
  public record Charts(List<Chart> charts, Chart.@Nullable Pairs pairs) implements Block {}
}
