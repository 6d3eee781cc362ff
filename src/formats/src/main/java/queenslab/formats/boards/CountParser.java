package queenslab.formats.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queenslab.core.internal.text.Text;

/** Finds the counts in a line that is not a board. */
final class CountParser {
  private static final int LONGEST = 300;
  private static final String NUMBER = "(\\d{1,3}(?:,\\d{3}){1,5}+|\\d{1,18}+)(?:\\.0++)?";
  private static final String BOARDS =
      "(?:solu[ct]\\p{L}*+|soluzion.|soluç\\p{L}++|l(?:ö|oe)sung\\p{L}*+|решени\\p{L}++|sols|boards?"
          + "|ways?|placements?|arrangements?|configurations?|combinations?|answers?|possibilities)";
  private static final String KIND =
      "(?:total|valid|possible|different|distinct|unique|fundamental|feasible|correct)";

  private static final Pattern ALONE = Pattern.compile("[\"\\s]*+" + NUMBER + "[\"\\s,;.]*+");
  private static final Pattern PROMPT =
      words("^(?:[^:?=]*\\b(?:enter|input|how many|read)\\b[^:?=>]*+[:?=>]++|[^?]*+\\?)");
  private static final Pattern CLAUSE_END =
      Pattern.compile("[,;.!]\\s|[|\\t]\\s*+(?=\\p{L})|(?<=\\d) (?=\\w++=)");
  private static final Pattern BEFORE_NOUN =
      words(
          "(?<![\\w.×*=#]|[x×*=] |by )" + NUMBER + " (?:" + KIND + " )*+" + BOARDS + "(?!\\p{L})");
  private static final Pattern AFTER_LABEL =
      words(
          "(.*?)(?:[:=>]|\\b(?:is|are|found|solutions|total)\\b)[-\\s]*+" + NUMBER + "[\\s.!,;]*+");
  private static final Pattern NAMES_BOARDS =
      words(
          "(?:number|no\\.?|count|total|#).*"
              + BOARDS
              + "|"
              + BOARDS
              + "(?:(?<=s|en|i|й)|.?(?:count|total|found))(?!\\p{L})|解.*[数數]");
  private static final Pattern BARE_LABEL =
      words(
          "(?:[\\W\\d]|\\b(?:the|total|count|answer|ans|result|final|found|number|is|for|[nq]|queens?)\\b)++");
  private static final Pattern TOTAL = words("total|count|ans|result|found|\\d");
  private static final Pattern OTHER_MEASURE =
      words(
          "time|sec|node|step|fail|call|track|iterat|generat|tried|check|test|visit|explor|limit|max|(?:\\bn|size|of"
              + " queens)\\s*+(?:[:=]|is)\\s*+$");
  private static final Pattern CLEAR = words("sol|sung|решени|解|ways|boards|valid|total\\W*+\\d");
  private static final Pattern UNIQUE = words("unique|distinct|fundamental|symmetr");

  private CountParser() {}

  private static Pattern words(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  /** A number is a count only if it stands alone, perhaps after a prompt, or is called one. */
  static List<Count> counts(Line written) {
    String whole = written.text().strip();
    long line = written.number();
    String text = Text.shorten(whole, LONGEST).replace('_', ' ').replace("\"", "");
    String answer = PROMPT.matcher(text).replaceFirst("");
    Matcher alone = ALONE.matcher(answer);
    if (alone.matches()) {
      return List.of(new Count(value(alone.group(1)), Count.Kind.ALONE, line, whole));
    }
    List<Count> counts = new ArrayList<>();
    for (String clause : CLAUSE_END.split(answer.replaceAll("(?i)\\bno\\. ", "no "), -1)) {
      Count.Kind kind =
          UNIQUE.matcher(clause).find()
              ? Count.Kind.UNIQUE
              : CLEAR.matcher(clause).find() ? Count.Kind.CALLED : Count.Kind.VAGUE;
      Matcher before = BEFORE_NOUN.matcher(clause);
      Matcher after = AFTER_LABEL.matcher(clause);
      if (after.matches() && callsItACount(clause.substring(0, after.start(2)))) {
        counts.add(new Count(value(after.group(2)), kind, line, whole));
      } else if (before.find()
          && !OTHER_MEASURE.matcher(clause.substring(0, before.start())).find()
          && !clause.matches("(?i).*\\b(?:first|only|top|last|showing)\\b.*")) {
        counts.add(new Count(value(before.group(1)), kind, line, whole));
      }
    }
    return counts;
  }

  private static boolean callsItACount(String label) {
    return BARE_LABEL.matcher(label).matches()
        ? TOTAL.matcher(label).find()
        : NAMES_BOARDS.matcher(label).find() && !OTHER_MEASURE.matcher(label).find();
  }

  private static long value(String digits) {
    return Long.parseLong(digits.replace(",", ""));
  }
}
