package queenslab.coursework.marks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import queenslab.compare.report.document.Document;
import queenslab.compare.report.document.Document.Block;
import queenslab.compare.report.document.Document.Paragraph;
import queenslab.compare.report.document.Document.Tone;
import queenslab.compare.report.document.HtmlRenderer;
import queenslab.compare.results.AtomicFiles;
import queenslab.core.BadInputException;
import queenslab.coursework.assignment.Exercise;
import queenslab.coursework.handin.Download;
import queenslab.formats.TextFiles;

/** A page for each student, with nothing of anyone else's. */
public final class Feedback {
  private static final String PAGE = Download.FEEDBACK_PAGE;

  private Feedback() {}

  public static Document page(Mark mark) {
    List<Block> blocks = new ArrayList<>();
    Tone tone =
        switch (mark.result().standing()) {
          case PASSED -> Tone.GOOD;
          case NOT_JUDGED -> Tone.UNSURE;
          case FAILED, UNFINISHED -> Tone.BAD;
        };
    blocks.add(
        new Document.Section(
            "Result: " + mark.result(), tone, "", List.of(new Paragraph(score(mark)))));
    for (ExerciseMark part : mark.parts()) {
      List<Block> own = new ArrayList<>(Explanation.FOR_STUDENT.of(part));
      List<Check> right = part.checks().stream().filter(Check::passed).toList();
      own.add(
          new Paragraph(
              right.isEmpty() ? "" : "It is right on " + ExerciseMark.where(right) + "."));
      String headline =
          mark.isAssigned()
              ? "%s: %s, %s points"
                  .formatted(part.exercise().name(), part.result(), MarkSheet.earned(part))
              : "What was found";
      blocks.add(new Document.Section(headline, Tone.PLAIN, "", own));
    }
    MarkSheet.models(List.of(mark)).ifPresent(blocks::add);
    return new Document("N-Queens: feedback for " + mark.who(), blocks);
  }

  private static String score(Mark mark) {
    if (mark.score().isEmpty()) {
      return "There is no score yet, because not all of the work could be judged.";
    }
    String how =
        mark.isAssigned()
            ? MarkSheet.number(mark.points())
                + " of "
                + Exercise.inPoints(mark.maxPoints())
                + ". An exercise's points are shared equally among its sizes or puzzles, and one"
                + " that breaks a rule earns none."
            : "it was right on "
                + MarkSheet.earned(mark.parts().get(0))
                + " sizes, which count equally.";
    return "The score is " + MarkSheet.percent(mark) + ": " + how;
  }

  /** Writes a zip or a folder, with each page in a folder that is named as in the download. */
  public static void write(MarkSheet sheet, Path place) {
    Map<String, byte[]> pages = new LinkedHashMap<>();
    sheet.marks().stream()
        .filter(mark -> mark.result() != Result.PENDING)
        .forEach(
            mark ->
                pages.put(
                    mark.student().key() + "/" + PAGE,
                    HtmlRenderer.render(page(mark)).getBytes(UTF_8)));
    try {
      if (("" + place).toLowerCase(Locale.ROOT).endsWith(".zip")) {
        AtomicFiles.save(place, zipped(pages));
        return;
      }
      for (Map.Entry<String, byte[]> page : pages.entrySet()) {
        FileUtils.writeByteArrayToFile(place.resolve(page.getKey()).toFile(), page.getValue());
      }
      removeOthers(place, pages.keySet());
    } catch (IOException e) {
      throw new BadInputException("cannot write " + place + ": " + TextFiles.cause(e));
    }
  }

  private static byte[] zipped(Map<String, byte[]> pages) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> page : pages.entrySet()) {
        zip.putNextEntry(new ZipEntry(page.getKey()));
        zip.write(page.getValue());
      }
    }
    return bytes.toByteArray();
  }

  /** An earlier class's pages must not be handed back with this one's. */
  private static void removeOthers(Path place, Set<String> pages) throws IOException {
    for (File folder :
        Objects.requireNonNullElse(place.toFile().listFiles(File::isDirectory), new File[0])) {
      if (!pages.contains(folder.getName() + "/" + PAGE)
          && Files.deleteIfExists(folder.toPath().resolve(PAGE))) {
        folder.delete();
      }
    }
  }
}
