package nqgrade.results.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import nqgrade.base.files.Digest;
import nqgrade.results.scoring.Decision;
import org.junit.jupiter.api.Test;

class DecisionDigestTest {
  @Test
  void digestsTheTextThatReleasesDigested() {
    Decision decision =
        new Decision(
            null,
            new BigDecimal("0.50"),
            Duration.ofHours(2),
            null,
            List.of("format"),
            true,
            "Ill.");

    assertThat(DecisionDigest.of(decision))
        .isEqualTo(
            new Digest()
                .add(
                    "score adjusted by +0.5, deadline extended by 2 h, rule `format` forgiven"
                        + " and result reviewed and accepted")
                .add("Ill.")
                .hex());
  }
}
