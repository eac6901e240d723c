package nqgrade.results.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.base.files.Digest;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Timestamps;
import nqgrade.base.text.Words;
import nqgrade.results.scoring.Decision;

/**
 * The digest by which state.json tells whether a decision was edited. Released results hold such
 * digests, so the text that is digested must never change. Nobody reads it.
 */
final class DecisionDigest {
  private DecisionDigest() {}

  static String of(Decision decision) {
    List<String> parts = new ArrayList<>();
    Optional.ofNullable(decision.score())
        .ifPresent(score -> parts.add("score set to " + Amounts.points(score)));
    Optional.ofNullable(decision.adjustment())
        .map(points -> (points.signum() > 0 ? "+" : "") + Amounts.points(points))
        .ifPresent(points -> parts.add("score adjusted by " + points));
    Optional.ofNullable(decision.extension())
        .map(Amounts::usualLength)
        .ifPresent(time -> parts.add("deadline extended by " + Amounts.duration(time)));
    Optional.ofNullable(decision.newDeadline())
        .ifPresent(time -> parts.add("deadline extended to " + Timestamps.format(time)));
    decision.forgiven().forEach(rule -> parts.add("rule `" + rule + "` forgiven"));
    if (decision.accepted()) {
      parts.add("result reviewed and accepted");
    }
    return new Digest().add(Words.and(parts)).add(decision.reason()).hex();
  }
}
