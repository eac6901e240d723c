package nqgrade.output.review;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.grading.rubric.ManualPart;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.StaffComment;

/** Edits the comments in one student's entry. Each is a map of its keys in overrides.yaml. */
final class CommentList {
  private static final List<String> WORDING = List.of("text", "part", "points");

  private final ObjectNode entry;
  private final Grade grade;
  private final List<ManualPart> parts;
  private final List<StaffComment> present;

  CommentList(ObjectNode entry, Grade grade, List<ManualPart> parts) {
    this.entry = entry;
    this.grade = grade;
    this.parts = parts;
    present = grade.override().marks().comments();
  }

  /** Whether a comment has the text and the place of a new one. */
  static boolean isSame(StaffComment comment, Map<String, String> added) {
    return has(comment, only(List.of("text", "file", "line"), added));
  }

  /**
   * The others get the numbers that their lines have now, so that no two lines share one. An equal
   * comment that is out of date gives way to the new one.
   */
  void add(Map<String, String> added) {
    if (present.stream().anyMatch(old -> isSame(old, added) && !old.found().outOfDate())) {
      throw new InputException(grade.id() + " has that comment there already");
    }
    write(
        Stream.concat(
            present.stream()
                .filter(old -> !isSame(old, added))
                .map(old -> old.found().outOfDate() ? old.keys() : old.keysAt(old.found())),
            Stream.of(only(List.of("text", "file", "line", "part", "points"), added))));
    // Full marks without a comment mean that nothing was found, which has just ceased to be so.
    parts.stream()
        .filter(part -> present.stream().noneMatch(old -> old.part().equals(part.name())))
        .filter(
            part ->
                part.name().equals(added.get("part"))
                    && grade.override().marks().text(part).equals(Amounts.points(part.points())))
        .forEach(part -> Change.mark(entry, grade, Map.of(part.name(), "")));
  }

  void change(Map<String, String> picked, Map<String, String> wording) {
    requireAny(picked);
    write(
        present.stream()
            .map(
                old -> {
                  Map<String, String> keys = old.keys();
                  if (has(old, picked)) {
                    keys.putAll(only(WORDING, wording));
                  }
                  return keys;
                }));
  }

  void remove(Map<String, String> picked) {
    requireAny(picked);
    write(present.stream().filter(old -> !has(old, picked)).map(StaffComment::keys));
  }

  private void requireAny(Map<String, String> picked) {
    if (picked.isEmpty() || present.stream().noneMatch(old -> has(old, picked))) {
      throw new InputException(grade.id() + " no longer has that comment");
    }
  }

  static boolean has(StaffComment comment, Map<String, String> wanted) {
    return only(wanted.keySet(), comment.keysAt(comment.found())).equals(wanted);
  }

  /** Just these keys, with an empty text for any that is absent. */
  private static Map<String, String> only(Collection<String> names, Map<String, String> keys) {
    Map<String, String> kept = new LinkedHashMap<>();
    names.forEach(name -> kept.put(name, keys.getOrDefault(name, "").strip()));
    return kept;
  }

  private void write(Stream<Map<String, String>> comments) {
    ArrayNode list = entry.putArray("comments");
    comments.forEach(
        keys -> {
          if (keys.getOrDefault("text", "").isEmpty()) {
            throw new InputException("give the comment a text; the student will see it");
          }
          keys.values().removeIf(String::isEmpty);
          keys.forEach(list.addObject()::put);
        });
    if (list.isEmpty()) {
      entry.remove("comments");
    }
  }
}
