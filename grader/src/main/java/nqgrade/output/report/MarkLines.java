package nqgrade.output.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.CharsetEncoder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import nqgrade.base.text.Amounts;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.ManualMarks;
import nqgrade.results.scoring.StaffComment;

/** The part of a snippet for overrides.yaml that keeps a student's marks, comments and note. */
final class MarkLines {
  private MarkLines() {}

  static String of(Grade grade) {
    CharsetEncoder encoder = UTF_8.newEncoder();
    StringBuilder lines = new StringBuilder();
    Map<String, String> marks = new LinkedHashMap<>();
    ManualMarks given = grade.override().marks();
    given.points().forEach((part, points) -> marks.put(part, Amounts.points(points)));
    marks.keySet().retainAll(given.typed());
    // Not a number, so that grading refuses a snippet that was pasted and not filled in.
    grade
        .unmarkedParts()
        .forEach(part -> marks.put(part.name(), "0 to " + Amounts.points(part.points())));
    if (!marks.isEmpty()) {
      lines.append("  marks:\n");
    }
    marks.forEach(
        (part, mark) -> lines.append("    " + YamlText.key(part, encoder) + ": " + mark + "\n"));
    if (!given.comments().isEmpty()) {
      lines.append("  comments:\n");
    }
    for (StaffComment comment : given.comments()) {
      lines.append(
          comment.keys().entrySet().stream()
              .map(key -> key.getKey() + ": " + YamlText.value(key.getValue(), encoder))
              .collect(Collectors.joining(", ", "    - {", "}\n")));
    }
    if (!grade.override().note().isEmpty()) {
      lines.append("  note: " + YamlText.value(grade.override().note(), encoder) + "\n");
    }
    return lines.toString();
  }
}
