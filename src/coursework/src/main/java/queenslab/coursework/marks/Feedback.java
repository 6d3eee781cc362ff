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
    List<Block> score = List.of(new Paragraph(score(mark)));
    blocks.add(new Document.Section("Result: " + mark.result(), tone, "", score));
    for (ExerciseMark part : mark.parts()) {
      List<Block> own = new ArrayList<>(Explanation.FOR_STUDENT.of(part));
      String right = ExerciseMark.where(part.checks().stream().filter(Check::passed).toList());
      own.add(new Paragraph(right.isEmpty() ? "" : "It is right on " + right + "."));
      String points = part.exercise().name() + ": " + part.result() + ", " + MarkSheet.earned(part);
      String headline = mark.isAssigned() ? points + " points" : "What was found";
      blocks.add(new Document.Section(headline, Tone.PLAIN, "", own));
    }
    MarkSheet.models(List.of(mark)).ifPresent(blocks::add);
    return new Document("N-Queens: feedback for " + mark.who(), blocks);
  }

  private static String score(Mark mark) {
    if (mark.score().isEmpty()) {
      return "There is no score yet, because not all of the work could be judged.";
    }
    String score = "The score is " + MarkSheet.percent(mark) + ": ";
    if (!mark.isAssigned()) {
      String sizes = MarkSheet.earned(mark.parts().get(0));
      return score + "it was right on " + sizes + " sizes, which count equally.";
    }
    return "%s%s of %s. An exercise's points are shared equally among its sizes or puzzles, and one that breaks a rule earns none."
        .formatted(score, MarkSheet.number(mark.points()), Exercise.inPoints(mark.maxPoints()));
  }

  /** Writes a zip or a folder, with each page in a folder that is named as in the download. */
  public static void write(MarkSheet sheet, Path place) {
    Map<String, byte[]> pages = new LinkedHashMap<>();
    for (Mark mark : sheet.marks()) {
      if (mark.result() != Result.PENDING) {
        String html = HtmlRenderer.render(page(mark));
        pages.put(mark.student().key() + "/" + PAGE, html.getBytes(UTF_8));
      }
    }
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
