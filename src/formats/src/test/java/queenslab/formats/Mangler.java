package queenslab.formats;

import java.util.List;
import java.util.Random;

/** Damages text at random. */
public final class Mangler {
  private static final String SYMBOLS = "[](){},.;|\"'/-=%0179Qx \n";

  private Mangler() {}

  /** Puts a spreadsheet's error, a wrong key or a comment's opening in place of one character. */
  public static String slip(String text, Random random) {
    List<String> slips = List.of("#N/A", "z", "?", "@", "~", "/*", "two");
    int at = random.nextInt(text.length());
    return text.substring(0, at) + slips.get(random.nextInt(slips.size())) + text.substring(at + 1);
  }

  public static String mangle(String text, Random random) {
    StringBuilder mangled = new StringBuilder(text);
    for (int edit = random.nextInt(3); edit >= 0 && !mangled.isEmpty(); edit--) {
      int at = random.nextInt(mangled.length());
      switch (random.nextInt(3)) {
        case 0 -> mangled.deleteCharAt(at);
        case 1 -> mangled.insert(at, SYMBOLS.charAt(random.nextInt(SYMBOLS.length())));
        default -> mangled.setLength(at);
      }
    }
    return mangled.toString();
  }
}
