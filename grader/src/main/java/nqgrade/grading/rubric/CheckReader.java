package nqgrade.grading.rubric;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.YamlValue;
import nqgrade.grading.assessment.CheckAssessment;
import nqgrade.grading.assessment.CheckPart;
import nqgrade.grading.assessment.CheckSelector;
import nqgrade.grading.assessment.CheckSource;

/** Reads the rubric of an assignment that is graded by JUnit checks. */
final class CheckReader {
  private CheckReader() {}

  /** Reads a rubric's checks, and those of its rules that name a tag or a test. */
  static CheckAssessment read(YamlValue root, CourseMaterial material, Duration timeLimit) {
    YamlValue checks = root.get("checks").allow("sources", "parts", "fresh", "run-disabled");
    // The checks run on the classes that a build makes.
    root.get("build");
    List<CheckPart> parts =
        checks.get("parts").items().stream().map(part -> part(part, material.purpose())).toList();
    if (parts.isEmpty()) {
      throw checks.get("parts").error("there are no parts; list at least one");
    }
    Map<String, CheckSelector> ruleChecks = new LinkedHashMap<>();
    for (YamlValue rule : root.section("rules").entries()) {
      selector(rule).ifPresent(selector -> ruleChecks.put(rule.key(), selector));
    }
    return new CheckAssessment(source(checks, material), timeLimit, parts, ruleChecks);
  }

  private static CheckPart part(YamlValue part, CourseMaterial.Purpose purpose) {
    part.allow("name", "points", "tag", "test", "each", "hidden");
    Optional<CheckSelector> selector = selector(part);
    boolean hidden = part.isSet("hidden");
    if (selector.isEmpty() && !(hidden && purpose == CourseMaterial.Purpose.CHECKING)) {
      throw part.error("a part needs a `tag` or a `test`");
    }
    return new CheckPart(
        part.get("name").text(),
        part.get("points").nonNegativeNumber(),
        selector,
        part.isSet("each"),
        hidden);
  }

  static Optional<CheckSelector> selector(YamlValue owner) {
    if (!owner.isMapping()) {
      return Optional.empty();
    }
    if (owner.find("tag").isPresent() && owner.find("test").isPresent()) {
      throw owner.error("give a `tag` or a `test`, not both");
    }
    return owner
        .find("tag")
        .or(() -> owner.find("test"))
        .map(YamlValue::place)
        .map(CheckSelector::new);
  }

  private static CheckSource source(YamlValue checks, CourseMaterial material) {
    return new CheckSource(
        checks.place(),
        checks.get("sources").place(),
        material.folder(checks.get("sources")),
        material.template(),
        material.referenceIfPresent(),
        checks.isSet("fresh"),
        checks.isSet("run-disabled"));
  }
}
