package nqgrade.output.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.model.BuildResult;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.scoring.Decision;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.Scorer;
import org.junit.jupiter.api.Test;

class ReviewGroupTest {
  @Test
  void aSuggestedScoreCountsAnEarlierAdjustmentOnce() throws IOException {
    HtmlClass course = new HtmlClass("hw1");
    BuildResult failed =
        new BuildResult(
            BuildResult.Status.RESCUED,
            false,
            Duration.ZERO,
            Duration.ZERO,
            "",
            List.of(Finding.of(FindingCode.BUILD_FAILED, "It failed.")));
    SubmissionRecord record = HtmlClass.built("", failed, course.right("a"));
    GradeOverride adjusted =
        GradeOverride.of(
            new Decision(null, new BigDecimal(-2), null, null, List.of(), false, "Why."));
    course.add(new Scorer(course.rubric()).grade(record, adjusted, kind -> false));
    assertThat(new ClassPage(course.graded(), List.of(), Map.of()).reviews().get(0).snippet())
        .contains("score: 8\n")
        .doesNotContain("adjust");
  }
}
