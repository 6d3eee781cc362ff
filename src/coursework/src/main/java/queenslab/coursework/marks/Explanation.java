package queenslab.coursework.marks;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queenslab.compare.report.document.Document;
import queenslab.compare.report.document.Document.Block;
import queenslab.compare.report.document.Document.Paragraph;
import queenslab.compare.report.document.Document.Tone;
import queenslab.compare.results.Cause;
import queenslab.compare.results.Finding;
import queenslab.compare.results.Witness;
import queenslab.core.internal.text.Text;

/** Puts a part of a mark into words, with advice that names only what its reader can do. */
enum Explanation {
  FOR_MARKER,
  FOR_STUDENT;

  private static final String LOST_SET = "None of this board's rotations and reflections was kept.";
  private static final String NOTATION =
      "Here a square is (row,column), and a board lists each row's column. Both count from 1, at"
          + " the top left.";

  /** Each different failure, and then the remarks. */
  List<Block> of(ExerciseMark part) {
    List<Block> blocks = new ArrayList<>();
    // An assignment has settled what the marker's options could change.
    boolean settled = this == FOR_MARKER && part.exercise().isSet();
    Optional<Cause> untold = part.cause();
    for (List<Check> alike : part.failures()) {
      Check first = alike.get(0);
      List<String> lines = first.problem().lines().map(Text::printable).toList();
      String others = ExerciseMark.where(alike.subList(1, alike.size()));
      String on = "On " + first.name() + (others.isEmpty() ? "" : " (and on " + others + ")");
      String where = first.neverRan() ? "" : on + ", ";
      blocks.add(new Paragraph(lines.isEmpty() ? "" : sentence(where + lines.get(0))));
      blocks.add(new Document.Code(lines.stream().skip(1).collect(joining("\n"))));
      Witness witness = first.witness();
      if (witness != null) {
        blocks.add(new Paragraph(Text.printable(witness.description())));
        blocks.add(new Document.Drawing(witness.drawing()));
        blocks.add(new Paragraph(first.sort() == Finding.Kind.WRONG_COVER ? LOST_SET : ""));
        blocks.add(new Paragraph(witness.drawing().isEmpty() ? "" : say("", NOTATION), Tone.MUTED));
      }
      if (first.result() == Result.WRONG && untold.isPresent()) {
        String cause = sentence("Likely cause: " + untold.get().text());
        blocks.add(new Paragraph(settled ? cause : (cause + " " + advice(untold.get())).strip()));
        untold = Optional.empty();
      }
      if (!settled || first.result() == Result.UNAVAILABLE) {
        blocks.add(new Paragraph(advice(first.result())));
      }
    }
    for (String remark : part.facts().remarks()) {
      blocks.add(new Paragraph(Text.printable(remark), Tone.MUTED));
    }
    return blocks;
  }

  private static String sentence(String text) {
    return text.replaceFirst("^it(s?) ", "It$1 ").replaceFirst("^the ", "The ")
        + (text.matches(".*[.:?]") ? "" : ".");
  }

  private String advice(Cause cause) {
    return switch (cause.kind()) {
      case STOPS_EARLY ->
          say(
              "If one board is all that you asked for, mark with --goal first.",
              "The task asks for every board, so let the search go on after the first.");
      case ONLY_UNIQUE, LOSES_IMAGES ->
          say(
              "If you asked for symmetry breaking, say so in an assignment, and mark with"
                  + " --assignment.",
              "The task asks for every board, so print the mirror images too, or remove the"
                  + " constraint that drops them.");
      default -> "";
    };
  }

  private String advice(Result result) {
    return switch (result) {
      case ONE_SIZE ->
          say(
              "If that size is all that you asked for, mark with -n and that size.",
              "Take n from the first argument or from standard input, so that other sizes work"
                  + " too.");
      case BAD_OUTPUT ->
          say(
              "",
              "Print only the answer on standard output, with no prompt. Other text must go to"
                  + " standard error, or on a whole line that starts with #.");
      case RULE_BROKEN ->
          say(
              "",
              "Finding right boards is not enough here, so change the model or its search to do as"
                  + " the sheet says.");
      case COUNTS_ONLY -> say("", "Print each board, and not just how many there are.");
      case TIMEOUT ->
          say(
              "--time-limit allows more.",
              "Look for a loop that never ends, or for a search that prunes too little.");
      case OUT_OF_MEMORY -> say("--memory allows more.", "Keep fewer boards in memory at once.");
      case NOT_UNDERSTOOD, UNCHECKED ->
          say(
              "It has no score, so look at it yourself.",
              "This is no verdict on your work, which your marker has to read. A program is always"
                  + " understood if it reads only n, and prints each board as one line of its"
                  + " columns.");
      case UNAVAILABLE ->
          say(
              "This says nothing about the work. Install what it needs, and mark again.",
              "The marker's machine could not run it, which says nothing about your work.");
      default -> "";
    };
  }

  private String say(String toMarker, String toStudent) {
    return this == FOR_MARKER ? toMarker : toStudent;
  }
}
