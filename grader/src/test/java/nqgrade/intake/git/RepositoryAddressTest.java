package nqgrade.intake.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.base.text.InputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepositoryAddressTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://git.example/s/hw.git                  | https://git.example/s/hw.git     | ''
          git.example/s/hw/                             | https://git.example/s/hw         | ''
          git clone git@git.example:s/hw.git            | git@git.example:s/hw.git         | ''
          ssh://git@git.example:2222/s/hw               | ssh://git@git.example:2222/s/hw  | ''
          https://s:token@git.example/s/hw?tab=readme   | https://git.example/s/hw         | ''
          https://git.example/s/hw/commit/abc1234#diff  | https://git.example/s/hw         | abc1234
          https://git.example/s/hw/tree/main/HW%201/src | https://git.example/s/hw         | main/HW 1/src
          https://git.example/s/hw/-/tree/fix/late      | https://git.example/s/hw         | fix/late
          https://git.example/s/hw/src/branch/main/a    | https://git.example/s/hw         | main/a
          """)
  void anAddressIsTakenAsABrowserShowsIt(String written, String url, String within) {
    RepositoryAddress address = RepositoryAddress.parse(written);

    assertThat(address.url()).isEqualTo(url);
    assertThat(String.join("/", address.within())).isEqualTo(within);
    assertThat(address.identity()).isEqualTo("git.example/s/hw");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "/srv/solution",
        "../solution",
        "solution/repo",
        "file:///srv/solution",
        "C:\\work\\hw",
        "git://git.example/s/hw",
        "ext::true",
        "--upload-pack=true",
        "ssh://-oOption/s/hw",
        "git@git.example:-s/hw",
        "http://git.example/s/hw",
        "http://127.0.0.1.example/s/hw",
        "https://git.example/s/../hw",
        "https://git.example/s/hw and more"
      })
  void anythingElseIsRefused(String written) {
    assertThatThrownBy(() -> RepositoryAddress.parse(written)).isInstanceOf(InputException.class);
  }

  @Property(seed = "81", tries = 2000, shrinking = ShrinkingMode.OFF)
  void whateverIsTakenIsHttpsSshOrLoopbackWithNoOptionInIt(@ForAll long seed) {
    List<String> pieces =
        List.of(
            "https://",
            "http://",
            "ssh://",
            "file://",
            "ext::",
            "git@",
            "a.example",
            "localhost",
            ":",
            "/",
            "/",
            "hw",
            "-",
            "..",
            " ",
            "\n",
            "@");
    Random random = new Random(seed);
    String written =
        random
            .ints(3 + random.nextInt(4), 0, pieces.size())
            .mapToObj(pieces::get)
            .collect(Collectors.joining());

    RepositoryAddress.in(written)
        .ifPresent(
            address ->
                assertThat(address.url())
                    .matches(
                        "(https://\\w|http://localhost/|ssh://(\\w[\\w.-]*@)?\\w|\\w[\\w.-]*@\\w[\\w.-]*:[^-:])\\S*"));
  }
}
