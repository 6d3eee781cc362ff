package queenslab.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import queenslab.core.BadInputException;

/**
 * Opens text as people save it: UTF-8 or UTF-16, with or without a byte-order mark, or
 * Windows-1252.
 */
public final class TextFiles {
  private static final int SAMPLE = 1 << 16;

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
      StringWriter text = new StringWriter();
      decode(new ByteArrayInputStream(bytes)).transferTo(text);
      return text.toString().replace("\r\n", "\n").replace('\r', '\n');
    } catch (IOException e) {
      throw new BadInputException(file + ": " + cause(e));
    }
  }

  /** Works the encoding out from the first bytes, and drops any byte-order mark. */
  public static BufferedReader decode(InputStream bytes) throws IOException {
    InputStream in = new BufferedInputStream(bytes, SAMPLE);
    in.mark(SAMPLE);
    byte[] start = in.readNBytes(SAMPLE);
    in.reset();
    BufferedReader reader = new BufferedReader(new InputStreamReader(in, charsetOf(start)), SAMPLE);
    reader.mark(1);
    if (reader.read() != '\uFEFF') {
      reader.reset();
    }
    return reader;
  }

  private static Charset charsetOf(byte[] start) {
    if (start.length >= 2) {
      int pair = (start[0] & 0xFF) << 8 | (start[1] & 0xFF);
      if (pair == 0xFFFE || (start[0] != 0 && start[1] == 0)) {
        return StandardCharsets.UTF_16LE;
      }
      if (pair == 0xFEFF || (start[0] == 0 && start[1] != 0)) {
        return StandardCharsets.UTF_16BE;
      }
    }
    CoderResult utf8 =
        UTF_8.newDecoder().decode(ByteBuffer.wrap(start), CharBuffer.allocate(start.length), false);
    return utf8.isError() ? Charset.forName("windows-1252") : UTF_8;
  }

  /** Text that was copied or piped from a terminal may still have its colour codes. */
  static String withoutColours(String text) {
    return text.indexOf('\u001b') < 0 ? text : text.replaceAll("\\e\\[[0-9;]*+[mK]", "");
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

  static BadInputException error(String file, long line, String cause) {
    return new BadInputException(file + ", line " + line + ": " + cause);
  }
}
