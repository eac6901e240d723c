package nqgrade.base.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "windows-1252"})
  void accentIsReadWhereverItStands(String charset) {
    for (int after = 0; after < 10; after++) {
      String text = "id,name\n1,Ren\u00E9" + "e".repeat(after);

      assertThat(TextFile.decode(text.getBytes(Charset.forName(charset))).text()).isEqualTo(text);
    }
  }
}
