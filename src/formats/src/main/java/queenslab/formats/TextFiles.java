package queenslab.formats;

import com.glaforge.i18n.io.SmartEncodingInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CharacterFilterReader;
import queenslab.core.BadInputException;

/** Opens text as people save it: UTF-8, UTF-16 or Windows-1252. */
public final class TextFiles {
  /** The most rows of a board that is written out square by square. */
  public static final int LARGEST_DRAWN = 5000;

  private static final int SAMPLE = 1 << 20;
  private static final Charset WINDOWS = Charset.forName("windows-1252");

  private TextFiles() {}

  public static InputStream open(Path file) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + ": this is a folder, and one file is needed");
    }
    try {
      return Files.newInputStream(file);
    } catch (IOException e) {
      throw new BadInputException(file + ": " + cause(e));
    }
  }

  /** The whole text, with "\n" line ends. A longer file is refused. */
  public static String read(Path file, int mostMegabytes) {
    try (InputStream in = open(file)) {
      int most = mostMegabytes << 20;
      byte[] bytes = Files.size(file) > most ? null : in.readNBytes(most + 1);
      if (bytes == null || bytes.length > most) {
        throw new BadInputException(file + ": larger than the limit of " + mostMegabytes + " MB");
      }
      return decode(bytes);
    } catch (IOException e) {
      throw new BadInputException(file + ": " + cause(e));
    }
  }

  /** The text of these bytes, with "\n" line ends. */
  public static String decode(byte[] bytes) throws IOException {
    String text = IOUtils.toString(reader(bytes, InputStream.nullInputStream()));
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** The text of a stream of any length. */
  public static Reader decode(InputStream in) throws IOException {
    return reader(in.readNBytes(SAMPLE), in);
  }

  /** The first line that is not blank. It waits for no more, so a person can type it. */
  public static Optional<String> firstLine(InputStream in, int mostBytes) throws IOException {
    InputStream bounded =
        BoundedInputStream.builder().setInputStream(in).setMaxCount(mostBytes).get();
    byte[] typed = new byte[mostBytes];
    int length = Math.max(0, bounded.read(typed));
    BufferedReader lines = new BufferedReader(reader(Arrays.copyOf(typed, length), bounded));
    String line = lines.readLine();
    while (line != null && line.isBlank()) {
      line = lines.readLine();
    }
    return Optional.ofNullable(line).map(String::strip);
  }

  /**
   * The start decides: by its byte-order mark, or else by whether it is valid UTF-8. Marks and NULs
   * are no part of the text, wherever they stand.
   */
  private static Reader reader(byte[] start, InputStream rest) throws IOException {
    // The end of the buffer is not looked at, which suits only a sample that may cut a character.
    int buffer = start.length == SAMPLE ? SAMPLE : start.length + 8;
    Charset charset =
        new SmartEncodingInputStream(new ByteArrayInputStream(start), buffer, WINDOWS)
            .getEncoding();
    InputStream bytes = new SequenceInputStream(new ByteArrayInputStream(start), rest);
    return new CharacterFilterReader(
        new InputStreamReader(bytes, charset), symbol -> symbol == 0 || symbol == 0xFEFF);
  }

  /** Whether the character shows that a file is a picture, a workbook or the like. */
  public static boolean isBinary(int symbol) {
    return symbol < 7;
  }

  /** Text that was copied or piped from a terminal may still have its colour codes. */
  public static String withoutColours(String text) {
    return text.indexOf('\u001b') < 0 ? text : text.replaceAll("\\e\\[[0-9;?]*+[A-Za-z]", "");
  }

  /** An I/O failure in plain words. */
  public static String cause(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
    return Objects.requireNonNullElse(reason, e.getClass().getSimpleName());
  }

  /** Refuses a drawing as soon as a row's length, or the number of rows, is past the limit. */
  public static void requireDrawable(String file, long line, int size) {
    if (size > LARGEST_DRAWN) {
      throw error(file, line, "a drawn board may have at most %,d rows and columns", LARGEST_DRAWN);
    }
  }

  /** If there are facts, the cause is a format for them. */
  public static BadInputException error(String file, long line, String cause, Object... facts) {
    String words = facts.length == 0 ? cause : String.format(Locale.ROOT, cause, facts);
    return new BadInputException(file + ", line " + line + ": " + words);
  }
}
