package nqgrade.intake.platform;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.Warning;
import nqgrade.intake.tree.FileNode;
import nqgrade.intake.tree.UnusableSubmissionException;

/**
 * Brightspace's download: "35244-46138 - Student One - Aug 28, 2019 919 PM" as a folder, or before
 * " - " and a file's name. The first number tells students apart, but is on no ordinary roster.
 */
final class BrightspaceDownload {
  private static final Pattern FORM =
      Pattern.compile(
          "(?s)(?<attempt>(?<id>\\d+)-\\d+ - (?<name>.+?) - (?<day>(?:(?! - ).){4,30}?\\d{4})"
              + " (?<hour>\\d{1,2})[:_]?(?<minute>\\d\\d)(?<half>\\h?[AaPp]\\.?[Mm]\\.?)?)"
              + "(?: ?- ?(?<file>.+))?");

  private record Entry(FileNode node, Matcher parts) {
    List<FileNode> files() {
      String file = parts.group("file");
      if (file != null || !node.isFolder()) {
        return List.of(file == null ? node : RawSubmission.uploaded(node, file));
      }
      try {
        return node.children();
      } catch (UnusableSubmissionException fetchingReportsIt) {
        return List.of(node);
      }
    }

    String time() {
      return "%s %s:%s%s"
          .formatted(
              parts.group("day"),
              parts.group("hour"),
              parts.group("minute"),
              Objects.requireNonNullElse(parts.group("half"), ""));
    }
  }

  private BrightspaceDownload() {}

  static Optional<ClassDownload> recognise(
      List<FileNode> nodes, Optional<Roster> roster, ZoneId zone) {
    Map<String, List<Entry>> byStudent = new TreeMap<>();
    List<FileNode> rest = new ArrayList<>();
    for (FileNode node : nodes) {
      Matcher parts = FORM.matcher(node.name());
      if (parts.matches()) {
        byStudent
            .computeIfAbsent(parts.group("id"), id -> new ArrayList<>())
            .add(new Entry(node, parts));
      } else if (!node.name().equals("index.html")) {
        rest.add(node);
      }
    }
    if (byStudent.isEmpty()) {
      return Optional.empty();
    }
    List<RawSubmission> numbered =
        byStudent.values().stream().map(entries -> raw(entries, zone)).toList();
    List<Warning> warnings = new ArrayList<>();
    return Optional.of(
        new ClassDownload(
            "a Brightspace download",
            BrightspaceStudents.identify(numbered, roster, warnings),
            rest,
            warnings));
  }

  private static RawSubmission raw(List<Entry> entries, ZoneId zone) {
    Map<String, List<Entry>> byAttempt =
        entries.stream()
            .collect(
                Collectors.groupingBy(
                    entry -> entry.parts().group("attempt"), TreeMap::new, Collectors.toList()));
    List<Attempt> attempts = new ArrayList<>();
    byAttempt.forEach(
        (origin, ofOneAttempt) ->
            attempts.add(
                Attempt.of(
                    origin,
                    ofOneAttempt.get(0).time(),
                    zone,
                    ofOneAttempt.stream().flatMap(entry -> entry.files().stream()).toList())));
    Matcher parts = entries.get(0).parts();
    return Attempt.latest(parts.group("id"), parts.group("name"), "Brightspace", attempts);
  }
}
