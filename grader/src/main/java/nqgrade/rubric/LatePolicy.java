package nqgrade.rubric;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.files.YamlValue;
import nqgrade.text.Amounts;
import nqgrade.text.Timestamps;
import org.jspecify.annotations.Nullable;

/**
 * What handing in late costs.
 *
 * @param grace lateness up to this is free; past it, lateness counts from the deadline
 * @param penalty in points
 * @param period the penalty is taken for each started period, or once if this is null
 */
public record LatePolicy(
    @Nullable OffsetDateTime deadline,
    Duration grace,
    BigDecimal penalty,
    @Nullable Duration period) {
  public LatePolicy withDeadline(OffsetDateTime time) {
    return new LatePolicy(time, grace, penalty, period);
  }

  public BigDecimal cost(Duration lateness) {
    if (lateness.compareTo(grace) <= 0) {
      return BigDecimal.ZERO;
    }
    long periods = period == null ? 1 : lateness.minusNanos(1).dividedBy(period) + 1;
    return penalty.multiply(BigDecimal.valueOf(periods));
  }

  static LatePolicy read(YamlValue late, BigDecimal maxScore) {
    late.allow("deadline", "grace", "penalty", "per");
    return new LatePolicy(
        late.find("deadline")
            .map(time -> time.parse(text -> Timestamps.parse(text, ZoneId.systemDefault())))
            .orElse(null),
        late.find("grace").map(time -> time.parse(Amounts::parseDuration)).orElse(Duration.ZERO),
        late.find("penalty").map(penalty -> points(penalty, maxScore)).orElse(BigDecimal.ZERO),
        late.find("per").map(RubricReader::time).orElse(null));
  }

  private static BigDecimal points(YamlValue penalty, BigDecimal maxScore) {
    Matcher share = Pattern.compile("(\\d{1,3}(\\.\\d{1,9})?) ?%").matcher(penalty.text());
    return share.matches()
        ? maxScore.multiply(new BigDecimal(share.group(1))).movePointLeft(2)
        : penalty.nonNegativeNumber();
  }
}
