package nqgrade.intake.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.finding.Finding;
import nqgrade.intake.Receipt;
import nqgrade.intake.tree.FileNames;
import nqgrade.intake.tree.FileNode;
import nqgrade.sheet.PersonNames;
import nqgrade.sheet.Roster;

/**
 * Moodle's download: Name_number_assignsubmission_file, a folder or a name's prefix.
 *
 * <p>The number is a participant's, except in a group assignment: there the name and the number are
 * a group's, and only the worksheet tells who is in it. Students in no group share the "Default
 * group", which has no number.
 */
final class MoodleDownload {
  private static final Pattern FORM =
      Pattern.compile(
          "(?s)(?<owner>(?<name>.*?)(?:_(?<id>\\d+))?)"
              + "_assignsubmission_(?<plugin>[a-z]+)_?(?<file>.*)");

  private MoodleDownload() {}

  static Optional<ClassDownload> recognise(List<FileNode> nodes, Optional<Roster> roster) {
    Map<String, List<FileNode>> byOwner = new TreeMap<>();
    List<FileNode> rest = new ArrayList<>();
    for (FileNode node : nodes) {
      Matcher parts = FORM.matcher(node.name());
      if (parts.matches()) {
        byOwner.computeIfAbsent(parts.group("owner"), key -> new ArrayList<>()).add(node);
      } else {
        rest.add(node);
      }
    }
    if (byOwner.isEmpty()) {
      return Optional.empty();
    }
    List<RawSubmission> handIns = byOwner.values().stream().map(MoodleDownload::raw).toList();
    boolean ofGroups =
        handIns.stream().anyMatch(raw -> isDefaultGroup(raw) || !members(raw, roster).isEmpty());
    List<RawSubmission> rawSubmissions = new ArrayList<>();
    List<String> unknownGroups = new ArrayList<>();
    for (RawSubmission raw : handIns) {
      List<Roster.Student> members = members(raw, roster);
      if (!ofGroups || (members.isEmpty() && isListed(raw, roster))) {
        rawSubmissions.add(roster.map(raw::checkedAgainst).orElse(raw));
      } else if (members.isEmpty()) {
        // Under its number, the group could be taken for a student.
        rawSubmissions.add(
            raw.withId(isDefaultGroup(raw) ? raw.id() : raw.name() + "_" + raw.id()));
        unknownGroups.add(raw.name());
      } else {
        members.forEach(member -> rawSubmissions.add(shareOf(raw, member, members.size())));
      }
    }
    List<String> warnings =
        unknownGroups.isEmpty()
            ? List.of()
            : List.of(
                "this is a group assignment, and nothing says who is in "
                    + FileNames.shown(unknownGroups)
                    + "; give Moodle's current grading worksheet as --roster, with --fresh");
    return Optional.of(
        new ClassDownload(
            ofGroups ? "a Moodle group download" : "a Moodle download",
            rawSubmissions,
            rest,
            warnings));
  }

  private static List<Roster.Student> members(RawSubmission raw, Optional<Roster> roster) {
    return roster.map(students -> students.members(raw.name())).orElse(List.of());
  }

  /** Whether the roster has a student of this number and name. */
  private static boolean isListed(RawSubmission raw, Optional<Roster> roster) {
    return roster
        .flatMap(students -> students.find(raw.id()))
        .filter(student -> PersonNames.agree(student.name(), raw.name()))
        .isPresent();
  }

  private static boolean isDefaultGroup(RawSubmission raw) {
    return !raw.id().matches("\\d+");
  }

  /** A group's work as one member's submission. */
  private static RawSubmission shareOf(RawSubmission group, Roster.Student member, int members) {
    RawSubmission own =
        new RawSubmission(member.id(), member.name(), group.root(), group.receipt());
    return isDefaultGroup(group) && members > 1
        ? own.withDoubt(
            Finding.of(
                "default-group",
                "Moodle gives the "
                    + members
                    + " students who are in no group one shared hand-in, so it is not certain"
                    + " whose work this is."))
        : own;
  }

  private static RawSubmission raw(List<FileNode> entries) {
    List<FileNode> uploads =
        entries.stream().filter(node -> parts(node).group("plugin").equals("file")).toList();
    FileNode first = (uploads.isEmpty() ? entries : uploads).get(0);
    Matcher parts = parts(first);
    String origin =
        first.name().substring(0, parts.start("file")) + (parts.group("file").isEmpty() ? "" : "*");
    FileNode root =
        FileNode.folder("", () -> uploads.stream().flatMap(MoodleDownload::files).toList());
    String id = Objects.requireNonNullElse(parts.group("id"), parts.group("name"));
    RawSubmission raw = new RawSubmission(id, parts.group("name"), root, Receipt.from(origin));
    return uploads.isEmpty() ? raw.withDoubt(RawSubmission.noFiles()) : raw;
  }

  private static Stream<FileNode> files(FileNode upload) {
    String file = parts(upload).group("file");
    if (file.matches("\\.{0,2}")) {
      return upload.isFolder() ? upload.children().stream() : Stream.of(upload);
    }
    return Stream.of(upload.named(file));
  }

  private static Matcher parts(FileNode node) {
    Matcher parts = FORM.matcher(node.name());
    if (!parts.matches()) {
      throw new IllegalArgumentException(node.name());
    }
    return parts;
  }
}
