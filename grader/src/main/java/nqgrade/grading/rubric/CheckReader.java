package nqgrade.grading.rubric;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.Place;
import nqgrade.base.files.YamlValue;
import nqgrade.grading.assessment.CheckAssessment;
import nqgrade.grading.assessment.CheckPart;
import nqgrade.grading.assessment.CheckSelector;
import nqgrade.grading.assessment.CheckSource;
import nqgrade.grading.checks.protocol.CheckOptions;

/** Reads the rubric of an assignment that is graded by JUnit checks. */
final class CheckReader {
  private CheckReader() {}

  /** Reads a rubric's checks, and those of its rules that name a tag or a test. */
  static CheckAssessment read(
      YamlValue root, CourseMaterial material, Duration timeLimit, JavaOptions javaOptions) {
    YamlValue checks =
        root.get("checks").allow("sources", "parts", "fresh", "run-disabled", "own-time-limits");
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
    return new CheckAssessment(source(checks, material, javaOptions), timeLimit, parts, ruleChecks);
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
        .map(CheckReader::names)
        .map(CheckSelector::new);
  }

  private static List<Place> names(YamlValue list) {
    if (list.texts().isEmpty()) {
      throw list.error("`" + list.key() + "` has no value; give one, or a list");
    }
    return list.items().stream().map(YamlValue::place).toList();
  }

  private static CheckSource source(
      YamlValue checks, CourseMaterial material, JavaOptions javaOptions) {
    return new CheckSource(
        checks.place(),
        checks.get("sources").place(),
        material.folder(checks.get("sources")),
        material.template(),
        material.referenceIfPresent(),
        new CheckOptions(
            checks.isSet("fresh"),
            checks.isSet("run-disabled"),
            checks.isSet("own-time-limits"),
            javaOptions.compiler(),
            javaOptions.runtime()));
  }
}
