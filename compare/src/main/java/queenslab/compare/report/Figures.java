package queenslab.compare.report;

import java.util.Locale;

/** Measured values as people read them, the same in every locale. */
public final class Figures {
  private Figures() {}

  public static String seconds(double value) {
    if (value >= 0.9995) {
      return rounded(value) + " s";
    }
    return value >= 0.0009995 ? rounded(value * 1e3) + " ms" : rounded(value * 1e6) + " µs";
  }

  /** Without the zeros of "1.00 s", for a time that was chosen and not measured. */
  static String roundSeconds(double value) {
    return seconds(value).replaceFirst("\\.0+ |(\\.\\d*[1-9])0+ ", "$1 ");
  }

  /** Three significant digits, and every whole one. */
  public static String rounded(double value) {
    return String.format(
        Locale.ROOT,
        value >= 99.95
            ? "%,.0f"
            : value >= 9.995 ? "%.1f" : value >= 0.09995 || value == 0 ? "%.2f" : "%.2g",
        value);
  }

  /** A whole number, or the half between two that a median can be. */
  static String count(double value) {
    return String.format(Locale.ROOT, value == Math.rint(value) ? "%,.0f" : "%,.1f", value);
  }

  static String ratio(Samples.Ratio ratio) {
    return rounded(ratio.value())
        + "×"
        + (ratio.hasInterval()
            ? " (" + rounded(ratio.low()) + "–" + rounded(ratio.high()) + ")"
            : "");
  }
}
