package nqgrade.rubric;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import nqgrade.checks.CheckSuite;
import nqgrade.files.YamlValue;

/** JUnit checks, and the points that groups of them earn. */
public record CheckPlan(CheckSuite suite, List<Part> parts) implements Assessment {
  /**
   * Points for passing every check that the selector picks; with no points, a failure is a note.
   */
  public record Part(String name, BigDecimal points, CheckSelector selector) {}

  @Override
  public BigDecimal maxScore() {
    return parts.stream().map(Part::points).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  @Override
  public Duration timeLimit() {
    return suite.limit();
  }

  @Override
  public CheckPlan withTimeLimit(Duration limit) {
    return new CheckPlan(new CheckSuite(suite.sources(), limit), parts);
  }

  @Override
  public String shape() {
    return "checks";
  }

  static CheckPlan read(YamlValue checks, Material material, Duration timeLimit) {
    checks.allow("sources", "parts");
    List<Part> parts = new ArrayList<>();
    for (YamlValue part : checks.get("parts").items()) {
      part.allow("name", "points", "tag", "test");
      CheckSelector selector =
          CheckSelector.read(part)
              .orElseThrow(() -> part.error("a part needs a `tag` or a `test`"));
      parts.add(
          new Part(part.get("name").text(), part.get("points").nonNegativeNumber(), selector));
    }
    if (parts.isEmpty()) {
      throw checks.get("parts").error("there are no parts; list at least one");
    }
    return new CheckPlan(
        new CheckSuite(material.folder(checks.get("sources")), timeLimit), List.copyOf(parts));
  }
}
