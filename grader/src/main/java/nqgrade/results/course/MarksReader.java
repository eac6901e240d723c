package nqgrade.results.course;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nqgrade.base.files.YamlValue;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.ManualPart;
import nqgrade.results.scoring.ManualMarks;
import nqgrade.results.scoring.StaffComment;

/** Reads the {@code marks} and {@code comments} of a student's entry in overrides.yaml. */
final class MarksReader {
  private MarksReader() {}

  static ManualMarks read(YamlValue student, List<ManualPart> parts) {
    Map<String, BigDecimal> typed = new LinkedHashMap<>();
    for (YamlValue mark : student.section("marks").entries()) {
      BigDecimal most = part(mark, mark.key(), parts).points();
      if (mark.nonNegativeNumber().compareTo(most) > 0) {
        throw mark.error(
            "`%s` is worth at most %s, not %s; to give more, use `adjust`"
                .formatted(mark.key(), Amounts.points(most), mark.text()));
      }
      typed.put(mark.key(), mark.number());
    }
    return ManualMarks.of(
        typed,
        student.section("comments").items().stream().map(item -> comment(item, parts)).toList(),
        parts);
  }

  private static StaffComment comment(YamlValue item, List<ManualPart> parts) {
    if (!item.isMapping()) {
      throw item.error(
          "write each comment as `- {text: ...}`, with any of `file`, `line`, `part` and `points`");
    }
    item.allow("text", "file", "line", "part", "points");
    int line = item.find("line").map(number -> number.wholeNumber(1, Integer.MAX_VALUE)).orElse(0);
    StaffComment.Spot spot =
        StaffComment.Spot.at(
            line > 0 || item.find("file").isPresent() ? item.get("file").text() : "", line);
    BigDecimal points = item.find("points").map(YamlValue::number).orElse(null);
    if (points != null && points.signum() < 0) {
      throw item.get("points")
          .error("a comment's `points` are taken off, so write them without the minus sign");
    }
    String part = item.find("part").map(name -> part(name, name.text(), parts).name()).orElse("");
    if (points != null && part.isEmpty()) {
      throw item.error(
          parts.isEmpty()
              ? "the rubric has no `manual` parts to take these points off; use `adjust`"
              : "say which `part` these points are taken off: "
                  + Words.or(Words.quoted(names(parts))));
    }
    return new StaffComment(item.get("text").text(), spot, spot, part, points);
  }

  private static ManualPart part(YamlValue place, String name, List<ManualPart> parts) {
    return parts.stream()
        .filter(part -> part.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                place.error(
                    parts.isEmpty()
                        ? "the rubric has no `manual` parts to mark"
                        : Words.unknown("manual part", name, names(parts))));
  }

  private static List<String> names(List<ManualPart> parts) {
    return parts.stream().map(ManualPart::name).toList();
  }
}
