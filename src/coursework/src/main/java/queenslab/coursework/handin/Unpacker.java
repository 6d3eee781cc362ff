package queenslab.coursework.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import queenslab.compare.worker.TempFolders;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/**
 * Lists the files of a folder or a zip, and of the zips inside it. What is unpacked is kept under a
 * number until this is closed, so no name in an archive decides where anything is written.
 */
public final class Unpacker implements AutoCloseable {
  private static final int STUDENTS_MEGABYTES = 100;
  private static final int STUDENTS_FILES = 2000;
  private static final int ALL_MEGABYTES = 2000;
  private static final int ALL_FILES = 100_000;
  private static final int MOST_ZIPS_DEEP = 3;

  private static final Pattern NOT_WORK =
      Pattern.compile(
          "\\..*|__MACOSX|__pycache__|target|venv|node_modules|Thumbs\\.db|desktop\\.ini"
              + "|(module|package)-info\\.java");

  private final Allowance all = new Allowance(ALL_MEGABYTES, ALL_FILES);
  private @Nullable Path store;
  private int stored;

  private static final class Allowance {
    private final String limit;
    private long bytes;
    private int files;

    Allowance(int megabytes, int files) {
      this.files = files;
      bytes = (long) megabytes << 20;
      limit =
          "it holds more than " + Text.number(megabytes) + " MB or " + Text.count(files, "file");
    }

    boolean take(long moreBytes, int moreFiles) {
      bytes -= moreBytes;
      files -= moreFiles;
      return bytes >= 0 && files >= 0;
    }
  }

  static boolean isZip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  /**
   * What is hidden, built or installed is nobody's work, but a student's name may start with a dot.
   */
  static boolean isPassedOver(String name) {
    return NOT_WORK.matcher(name).matches()
        && (name.startsWith("._") || !name.contains("_assignsubmission_"));
  }

  /** Why one student may not hand in so much, or "". */
  static String excess(int files, long bytes) {
    Allowance own = new Allowance(STUDENTS_MEGABYTES, STUDENTS_FILES);
    return own.take(bytes, files) ? "" : own.limit;
  }

  /** All that a folder or a zip holds, by name. A zip inside that is no good has a problem. */
  List<Upload> contents(Path source) {
    List<Upload> found = new ArrayList<>();
    try {
      if (Files.isDirectory(source)) {
        for (Path top : children(source)) {
          walk(top, "" + top.getFileName(), found);
        }
      } else {
        unzip(source, "", new Allowance(ALL_MEGABYTES, ALL_FILES), 0, found);
      }
    } catch (IOException e) {
      throw new BadInputException(source + ": " + cause(e));
    }
    if (!all.take(0, 0)) {
      throw new BadInputException(source + ": " + all.limit);
    }
    found.sort(Comparator.comparing(Upload::name));
    return found;
  }

  /** A student's link could name any of the marker's files, so it must stay in its own folder. */
  private void walk(Path path, String name, List<Upload> found) {
    try {
      boolean link = Files.isSymbolicLink(path) && name.contains("/");
      if (isPassedOver("" + path.getFileName())) {
        found.add(new Upload(name + "/", path, ""));
      } else if (link
          && !(Files.isRegularFile(path)
              && path.toRealPath().startsWith(path.resolveSibling(".").toRealPath()))) {
        throw new IOException("it is a link to something other than a file in its folder");
      } else if (Files.isDirectory(path)) {
        int before = found.size();
        for (Path child : all.take(0, 1) ? children(path) : List.<Path>of()) {
          walk(child, name + "/" + child.getFileName(), found);
        }
        if (found.size() == before) {
          found.add(new Upload(name + "/", path, ""));
        }
      } else if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
        throw new IOException("it is not a file that can be read");
      } else if (all.take(0, 1)) {
        add(new Upload(name, path.toAbsolutePath(), ""), null, 0, found);
      }
    } catch (IOException e) {
      found.add(new Upload(name, path, cause(e)));
    }
  }

  /** A student's zip has one allowance, which the zips inside it share. */
  private void add(Upload file, @Nullable Allowance shared, int depth, List<Upload> found)
      throws IOException {
    if (!isZip(file.name())) {
      found.add(file);
      return;
    }
    if (depth == MOST_ZIPS_DEEP) {
      throw new IOException("zips lie in each other more than " + MOST_ZIPS_DEEP + " deep");
    }
    Allowance left = shared != null ? shared : new Allowance(STUDENTS_MEGABYTES, STUDENTS_FILES);
    List<Upload> inside = new ArrayList<>();
    unzip(file.content(), file.name() + "/", left, depth + 1, inside);
    found.addAll(inside.isEmpty() ? List.of(file.named(file.name() + "/")) : inside);
  }

  private void unzip(Path file, String prefix, Allowance left, int depth, List<Upload> found)
      throws IOException {
    boolean unicode = isUnicode(file);
    try (ZipFile zip = new ZipFile(file.toFile(), unicode ? UTF_8 : Charset.forName("IBM437"))) {
      List<? extends ZipEntry> entries =
          zip.stream().filter(entry -> !name(entry, unicode).endsWith("/")).toList();
      zip.stream()
          .map(entry -> name(entry, unicode))
          .filter(name -> name.matches("(?s).+/"))
          .distinct()
          .forEach(name -> found.add(new Upload(prefix + name, file, "")));
      // The sizes that it declares are enough to refuse it, and each entry is held to its own.
      long size = entries.stream().mapToLong(entry -> Math.min(entry.getSize(), 1L << 40)).sum();
      if (!left.take(size, entries.size()) || !all.take(size, entries.size())) {
        throw new IOException(all.take(0, 0) ? left.limit : all.limit);
      }
      for (ZipEntry entry : entries) {
        String name = prefix + name(entry, unicode);
        try {
          add(new Upload(name, extract(zip, entry), ""), depth == 0 ? null : left, depth, found);
        } catch (IOException e) {
          found.add(new Upload(name, file, cause(e)));
        }
      }
    }
  }

  /** Names that a zip does not mark as UTF-8 are that too, unless Windows wrote them. */
  private static boolean isUnicode(Path file) throws IOException {
    try {
      new ZipFile(file.toFile(), UTF_8).close();
      return true;
    } catch (ZipException | IllegalArgumentException notUtf8) {
      return false;
    }
  }

  private Path extract(ZipFile zip, ZipEntry entry) throws IOException {
    Path target = store().resolve("" + stored++);
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
        OutputStream out = Files.newOutputStream(target)) {
      IOUtils.copyLarge(in, out, 0, Math.max(0, entry.getSize()));
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException("its checksum is wrong");
      }
    }
    return target;
  }

  /**
   * A safe path, which ends in a slash at a folder or at what is passed over. Windows may divide it
   * by backslashes, but in its Asian code pages that byte is also the second half of some letters.
   */
  private static String name(ZipEntry entry, boolean unicode) {
    String path =
        unicode ? entry.getName() : entry.getName().replaceAll("(?<=\\P{ASCII})\\\\", "¥");
    StringJoiner name = new StringJoiner("/");
    for (String part : path.split("[/\\\\]", -1)) {
      if (!part.matches("\\.{0,2}|\\w:")) {
        name.add(part.replaceAll("\\p{Cntrl}", "?"));
        if (isPassedOver(part)) {
          return name + "/";
        }
      }
    }
    return name + (name.length() == 0 || path.matches("(?s).*[/\\\\]") ? "/" : "");
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> paths = Files.list(folder)) {
      return paths.sorted().toList();
    }
  }

  Path newFolder() {
    try {
      return Files.createDirectory(store().resolve("" + stored++));
    } catch (IOException e) {
      throw new BadInputException("cannot make a temporary folder: " + cause(e));
    }
  }

  private static String cause(IOException e) {
    return e instanceof ZipException || e instanceof EOFException
        ? "the zip is damaged or has a password (" + e.getMessage() + ")"
        : TextFiles.cause(e);
  }

  private synchronized Path store() throws IOException {
    if (store == null) {
      store = TempFolders.create();
      Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }
    return store;
  }

  /** Removes what was unpacked. So does the end of the JVM. */
  @Override
  public synchronized void close() {
    if (store != null) {
      TempFolders.delete(store);
    }
  }
}
