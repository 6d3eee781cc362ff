package queenslab.formats.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queenslab.core.internal.text.Text;

/** Reads the lines that are not boards: comments, headings and sentences that give a count. */
public final class CountParser {
  private static final int LONGEST = 300;
  private static final String NUMBER = "(\\d{1,3}(?:,\\d{3}){1,5}+|\\d{1,18}+)(?:\\.0++)?";
  private static final String BOARDS =
      "(?:solu[ct]\\p{L}*+|soluzion.|soluç\\p{L}++|l(?:ö|oe)sung\\p{L}*+|решени\\p{L}++|sols|boards?"
          + "|ways?|placements?|arrangements?|configurations?|combinations?|answers?|possibilities)";
  private static final String KIND =
      "(?:total|valid|possible|different|distinct|unique|fundamental|feasible|correct)";

  private static final Pattern COMMENT = Pattern.compile("(?s)(?:%|//|#++(?:\\s|$)).*");
  private static final Pattern WORD = Pattern.compile("\\p{L}{2,}+|\\p{IsHan}");
  private static final Pattern TIME_OR_DATE =
      words(
          "\\d++([-/.])\\d\\d?\\1\\d++(?![-/.\\d])|\\d++:\\d\\d[:.\\d]*+|\\d*+\\.\\d++(?:e-?\\d++)?"
              + "|\\d++ ?(?:[mµun]?s|(?:milli|micro|nano)?sec\\p{L}*+|min\\p{L}*+)\\b");
  private static final Pattern CHESS_SQUARE = Pattern.compile("\\b([a-z])\\d\\d?\\b");
  private static final Pattern DIGITS = Pattern.compile("(?<![\\d.x×])\\d{1,9}");
  private static final Pattern LETTERS = Pattern.compile("\\p{L}++");
  private static final Pattern CELL_ERROR = Pattern.compile("#(?:N/A|[A-Z/0]++[!?])");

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

  static boolean isComment(String text) {
    return COMMENT.matcher(text).matches();
  }

  /** A damaged board must not pass for a heading. A heading has a word, and few numbers or dots. */
  public static boolean isHeading(String line) {
    String whole = Text.shorten(line, LONGEST);
    String text = TIME_OR_DATE.matcher(whole).replaceAll("time");
    String afterLabel = text.substring(Math.max(text.lastIndexOf(':'), text.lastIndexOf('=')) + 1);
    long wholeFields =
        Stream.of(text.split("[,;\\t]"))
            .filter(field -> field.matches("[\" ]*+-?\\d++[\" ]*+"))
            .count();
    boolean brief =
        Numbers.in(text).size() < 2 && text.matches("(?s).*\\p{L}.*") && !isDotted(text);
    long chessFiles =
        CHESS_SQUARE.matcher(text).results().map(square -> square.group(1)).distinct().count();
    return wholeFields < 2
        && chessFiles < 3
        && !CELL_ERROR.matcher(text).find()
        && (brief || WORD.matcher(text).find() || text.matches("(?:\\W*+\\p{L}\\W*+\\d*+)++\\W*+"))
        && !isMostlyNumbers(text)
        && !isMostlyNumbers(afterLabel)
        && !isDotted(afterLabel);
  }

  static boolean isMostlyNumbers(String text) {
    long numbers = DIGITS.matcher(text).results().count();
    return numbers >= 3 && numbers > LETTERS.matcher(text).results().count();
  }

  /** Like a drawn row with a slip in it. */
  private static boolean isDotted(String text) {
    return text.matches("(?s).*[Q♛♕].*|(?:[^._]*+[._]){2}.*")
        && text.matches("(?s)(?:[^-._·*#]*+[-._·*#]){2}.*")
        && !text.matches("(?s).*[\\p{L}&&[^QqXx]]\\p{L}.*|[.\\s]*+");
  }

  /** The numbers of a line that have no unit, and are not part of a time or a date. */
  static List<Integer> plainNumbers(String line) {
    String text = TIME_OR_DATE.matcher(Text.shorten(line, LONGEST)).replaceAll(" ");
    return DIGITS.matcher(text).results().map(number -> Integer.valueOf(number.group())).toList();
  }

  /** A number is a count only if it stands alone, perhaps after a prompt, or is called one. */
  static List<Count> counts(String whole, long line) {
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
