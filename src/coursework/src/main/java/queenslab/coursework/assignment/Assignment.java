package queenslab.coursework.assignment;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import queenslab.compare.contender.ShellWords;
import queenslab.compare.report.document.Document;
import queenslab.compare.report.document.Document.Block;
import queenslab.compare.report.document.Document.Paragraph;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Shard;
import queenslab.core.Puzzle;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.text.Text;

/** What a lecturer has set. */
public record Assignment(String title, List<Exercise> exercises) {
  private static final String PROBLEM =
      """
      The problem is to place n queens on a board of n by n squares, so that no two share a row, a \
      column or a diagonal. This is worth %s in all. Each exercise's points are shared equally among \
      its sizes or puzzles. If it says how the answer must be found, any other way earns none of \
      them.\
      """;

  private static final List<String> CONTRACT =
      List.of(
          "It gets n as its first argument, and as the first line of standard input.",
          "Each line of its standard output is one board: the n columns of the queens from the top"
              + " row down, counted from 0 or from 1. Spaces or commas divide them, and brackets"
              + " are allowed.",
          "If there is no solution, it prints no board.",
          "Any other text goes to standard error, or on a whole line that starts with #. Print no"
              + " prompt, because your first board would share its line.");

  /** The sheet to hand out. {@code file} is the name under which students get the assignment. */
  public Document sheet(String file) {
    List<Block> blocks = new ArrayList<>();
    String points = Exercise.inPoints(exercises.stream().mapToDouble(Exercise::points).sum());
    blocks.add(new Paragraph(PROBLEM.formatted(points)));
    exercises.forEach(exercise -> blocks.addAll(describe(exercise)));
    blocks.addAll(contract());
    blocks.addAll(models());
    blocks.add(new Document.Heading("Check your work"));
    blocks.add(
        new Paragraph(
            "Put your files in one folder, and run this there with the assignment's files. It gives"
                + " the marks that your marker will get."));
    List<String> command = List.of("queens", "mark", ".", "--assignment", file, "--no-sandbox");
    blocks.add(new Document.Code(ShellWords.join(command)));
    return new Document(title, blocks);
  }

  private static List<Block> describe(Exercise exercise) {
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Document.Heading(exercise.name() + " (" + Exercise.inPoints(exercise.points()) + ")"));
    List<Puzzle> puzzles = List.copyOf(exercise.cases().values());
    BitSet sizes = new BitSet();
    puzzles.forEach(puzzle -> sizes.set(puzzle.size()));
    boolean given = exercise.brief() == Exercise.Brief.PUZZLE;
    List<String> items = new ArrayList<>();
    String file = exercise.file();
    String glob = file.contains("*") ? ", in capitals or not, where * is any text." : ".";
    items.add(
        file.isEmpty() ? "Hand in just one program." : "Hand in a file called " + file + glob);
    boolean every = exercise.rules().symmetry() == Rules.Symmetry.NONE;
    String goal =
        switch (exercise.goal()) {
          case BOARDS -> every ? "Find every board, each once," : "Find the boards";
          case COUNT -> "Count the boards, and print only that number,";
          case FIRST -> "Find one board";
        };
    String each =
        "each of " + Text.count(puzzles.size(), "puzzle") + " that your work is given, with ";
    items.add(
        "%s for %sn = %s. Each may take %s of processor time."
            .formatted(goal, given ? each : "", Shard.ranges(sizes), exercise.timeAllowed()));
    items.addAll(exercise.rules().sentences(exercise.largestSize()));
    blocks.add(new Document.Bullets(items));
    if (!given && puzzles.get(0).hasGivens()) {
      blocks.add(
          new Paragraph(
              "Every board must have a queen on each Q, and none on an x. Write that into your own"
                  + " code, even in a build method, because it is given only n."));
      puzzles.forEach(
          puzzle -> blocks.add(new Document.Drawing(Instance.of("", puzzle).drawing())));
    }
    return blocks;
  }

  private List<Block> contract() {
    List<Block> blocks =
        new ArrayList<>(List.of(new Document.Heading("What a program reads and prints")));
    blocks.add(
        new Paragraph(
            "Where an exercise leaves the choice to you, write Java, Python, JavaScript, C, C++ or"
                + " MiniZinc."));
    blocks.add(new Document.Bullets(CONTRACT));
    blocks.add(new Paragraph("For n = 4, this output gives every board:"));
    blocks.add(new Document.Code("# my boards\n2 4 1 3\n3 1 4 2"));
    if (exercises.stream().anyMatch(exercise -> exercise.brief() == Exercise.Brief.PUZZLE)) {
      blocks.add(
          new Paragraph(
              "Where it is given a puzzle, n more lines follow on standard input, with no spaces. A"
                  + " Q is a queen that must stay, an x is a square that must stay empty, and a dot"
                  + " is open. A puzzle may have no solution. This one has only the board 2 4 1"
                  + " 3:"));
      blocks.add(new Document.Code("4\n.Q..\n....\n.x..\n...."));
    }
    return blocks;
  }

  private static List<Block> models() {
    Stream<String> libraries = Contenders.engines().stream().flatMap(one -> one.library().stream());
    return List.of(
        new Document.Heading("How a model is marked"),
        new Document.Bullets(
            List.of(
                "A Java model is compiled against %s. Make the queens in one place, as n variables over n values or as n by n Booleans."
                    .formatted(Text.list(libraries.distinct().toList(), "and")),
                "If it has a main, its model is taken as it stands when it first asks for a"
                    + " solution, and what it prints is checked too.",
                "In place of a main, a Choco model may be a method static IntVar[] build(Model"
                    + " model, int n), which posts the constraints and returns the queens. It may"
                    + " choose its search with model.getSolver().setSearch. It prints nothing, and"
                    + " where a program would read a puzzle, that puzzle's squares are posted for"
                    + " it.",
                "A MiniZinc model leaves n without a value, and is judged by its variables.",
                "A model's queens are the first such variables that it makes. They must give the"
                    + " columns from the top row down, or the squares row by row.",
                "Constraints are counted as they are posted. An equation that only defines one"
                    + " variable by another, such as d = q + 2, is not counted.")));
  }
}
