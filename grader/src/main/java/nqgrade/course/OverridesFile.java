package nqgrade.course;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.files.Digest;
import nqgrade.files.YamlValue;
import nqgrade.rubric.Rubric;
import nqgrade.scoring.GradeOverride;
import nqgrade.text.Amounts;
import nqgrade.text.Timestamps;
import nqgrade.text.Words;

/** The instructor's overrides.yaml, which is read and never written. */
public final class OverridesFile {
  private static final List<String> ACTIONS =
      List.of("score", "adjust", "extension", "forgive", "accept");

  /** One student's override, with its place for messages. */
  record Entry(YamlValue place, GradeOverride override) {
    String id() {
      return place.key();
    }

    /** Changes when the instructor edits this override in any way. */
    String digest() {
      return new Digest().add(override.words()).add(override.reason()).hex();
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  /** Reads the file, if there is one. */
  public OverridesFile(Path file, Rubric rubric) {
    if (Files.exists(file)) {
      for (YamlValue student : YamlValue.read(file).requireFirstFormat().entries()) {
        if (student.isMapping() || !student.key().equals("format")) {
          entries.add(new Entry(student, override(student, rubric)));
        }
      }
    }
  }

  /** Each override under the id that its student is graded by; an unknown id is an error. */
  Map<String, Entry> byStudent(RosterMatch rosterMatch) {
    Map<String, Entry> found = new LinkedHashMap<>();
    for (Entry entry : entries) {
      String id =
          rosterMatch
              .idOf(entry.id())
              .orElseThrow(
                  () -> entry.place().error(Words.unknown("id", entry.id(), rosterMatch.ids())));
      Entry earlier = found.put(id, entry);
      if (earlier != null) {
        throw entry
            .place()
            .error(
                "`%s` is the same student as `%s`; keep one override"
                    .formatted(entry.id(), earlier.id()));
      }
    }
    return found;
  }

  private static GradeOverride override(YamlValue student, Rubric rubric) {
    student.allow(ACTIONS, "reason");
    if (ACTIONS.stream().allMatch(action -> student.find(action).isEmpty())) {
      throw student.error(
          "the override for `"
              + student.key()
              + "` decides nothing; add "
              + Words.or(Words.quoted(ACTIONS)));
    }
    if (student.find("score").isPresent() && student.find("adjust").isPresent()) {
      throw student
          .get("adjust")
          .error("a `score` replaces everything, so `adjust` would do nothing; keep one");
    }
    List<String> forgiven =
        student.section("forgive").texts().stream()
            .flatMap(names -> Stream.of(names.split(" *, *")))
            .toList();
    forgiven.stream()
        .filter(rule -> !rubric.ruleNames().contains(rule))
        .findFirst()
        .ifPresent(
            rule -> {
              throw student.get("forgive").error(Words.unknown("rule", rule, rubric.ruleNames()));
            });
    Optional<YamlValue> extension = student.find("extension");
    boolean relative =
        extension.filter(value -> value.text().matches("[\\d.]+ ?[a-zA-Z]*")).isPresent();
    return new GradeOverride(
        student.find("score").map(YamlValue::nonNegativeNumber).orElse(null),
        student.find("adjust").map(YamlValue::number).orElse(null),
        extension
            .filter(value -> relative)
            .map(value -> value.parse(Amounts::parseDaysOrDuration))
            .orElse(null),
        extension
            .filter(value -> !relative)
            .map(value -> value.parse(text -> Timestamps.parse(text, rubric.late().zone())))
            .orElse(null),
        forgiven,
        student.find("accept").map(YamlValue::flag).orElse(false),
        student.get("reason").text(),
        false);
  }
}
