package queenslab.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8, false, ♛–",
    "UTF-8, true, ♛–",
    "UTF-16LE, true, ♛–",
    "UTF-16BE, true, ♛–",
    "UTF-8, false, // Müller 👑",
    "windows-1252, false, Lösung 1: 8 × 8 €",
    "windows-1252, false, •–"
  })
  void everyEncodingGivesTheSameText(String name, boolean marked, String special)
      throws IOException {
    Charset charset = Charset.forName(name);
    String mark = marked ? "\uFEFF" : "";
    for (String text :
        List.of(
            "",
            "8",
            "·Q\nQ·",
            "···Q\nQ···\n",
            "· Q · ·\n",
            special,
            "8\n".repeat(50_000) + special)) {
      byte[] bytes = (mark + text).getBytes(charset);
      assertThat(TextFiles.decode(bytes)).isEqualTo(text);
      assertThat(IOUtils.toString(TextFiles.decode(new ByteArrayInputStream(bytes))))
          .isEqualTo(text);
    }
    // Reading past the line's end would leave a person who typed it waiting.
    InputStream typed =
        new SequenceInputStream(
            new ByteArrayInputStream((mark + "\n 12\n").getBytes(charset)),
            new BrokenInputStream());
    assertThat(TextFiles.firstLine(typed, 200)).contains("12");
  }

  @Test
  void utf8IsKnownHoweverTheSampleFalls() throws IOException {
    String late = "8\n".repeat(600_000) + "♛";
    assertThat(TextFiles.decode(late.getBytes(UTF_8))).endsWith("8\n♛");
    byte[] cut = "♛".repeat(400_000).getBytes(UTF_8);
    assertThat(TextFiles.decode(new ByteArrayInputStream(cut)).read()).isEqualTo('♛');
  }
}
