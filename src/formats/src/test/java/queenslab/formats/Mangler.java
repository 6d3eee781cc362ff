package queenslab.formats;

import java.util.Random;

/** Damages text at random. */
final class Mangler {
  private static final String SYMBOLS = "[](){},.;|\"'/-=%0179Qx \n";

  private Mangler() {}

  static String mangle(String text, Random random) {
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
