package nqgrade.intake.platform;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.sheet.MoodleGroups;
import nqgrade.base.sheet.MoodleGroups.Group;
import nqgrade.base.sheet.PersonNames;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.Warning;
import nqgrade.intake.tree.FileNames;
import nqgrade.intake.tree.FileNode;

/**
 * Gives the hand-ins of a Moodle group assignment to the groups' members. The name and the number
 * of a hand-in are a group's, and only the worksheet tells who is in it. Students in no group share
 * the "Default group", which has no number.
 */
final class MoodleGroupWork {

  private final Optional<Roster> roster;
  private final MoodleGroups groups;
  private final List<RawSubmission> submissions = new ArrayList<>();
  private final List<String> unknownGroups = new ArrayList<>();
  private final List<Warning> warnings = new ArrayList<>();

  MoodleGroupWork(Optional<Roster> roster) {
    this.roster = roster;
    groups = roster.map(Roster::groups).orElse(MoodleGroups.NONE);
  }

  boolean isByGroups(List<RawSubmission> handIns) {
    return groups.isGroupAssignment()
        || handIns.stream()
            .anyMatch(handIn -> isDefaultGroup(handIn) || groups.hasGroupNamed(handIn.name()));
  }

  ClassDownload shareOut(List<RawSubmission> handIns, List<FileNode> rest) {
    Map<List<Group>, List<RawSubmission>> byFittingGroups = new LinkedHashMap<>();
    for (RawSubmission handIn : handIns) {
      List<Group> fitting = groups.fitting(handIn.name());
      if (!fitting.isEmpty()) {
        byFittingGroups.computeIfAbsent(fitting, first -> new ArrayList<>()).add(handIn);
      } else if (isListedStudent(handIn)) {
        submissions.add(handIn);
      } else {
        keepUnshared(handIn);
      }
    }
    byFittingGroups.forEach(this::shareAmong);
    if (!unknownGroups.isEmpty()) {
      warnings.add(
          new Warning(
              "this is a group assignment, and nothing says who is in "
                  + FileNames.shown(unknownGroups)
                  + (roster.flatMap(Roster::worksheet).isPresent()
                      ? "; download the submissions and the worksheet again, together and in one"
                          + " language, and grade with --fresh"
                      : "; give Moodle's current grading worksheet as --roster, with --fresh")));
    }
    return new ClassDownload("a Moodle group download", submissions, rest, warnings);
  }

  /**
   * Gives the hand-ins of one group name to that name's groups. Whose work it is can be certain
   * only with one hand-in and one group that has handed in.
   */
  private void shareAmong(List<Group> fitting, List<RawSubmission> handIns) {
    List<Group> active = fitting.stream().filter(group -> !group.handedInNothing()).toList();
    // A worksheet that is older than the download shows too few hand-ins.
    List<Group> possible = active.size() < handIns.size() ? fitting : active;
    if (handIns.size() == 1 && possible.size() == 1) {
      RawSubmission handIn = handIns.get(0);
      share(active.isEmpty() ? handIn.withDoubt(notInWorksheet(handIn)) : handIn, possible.get(0));
      return;
    }
    // Each hand-in is graded at least once, so that the instructor sees all the scores in question.
    for (int index = 0; index < possible.size(); index++) {
      RawSubmission guess = handIns.get(index % handIns.size());
      share(guess.withDoubt(fitsSeveralGroups(guess)), possible.get(index));
    }
    handIns.stream().skip(possible.size()).forEach(this::keepUnshared);
    warnings.add(
        new Warning(
            "Moodle's download does not tell apart the groups named "
                + FileNames.shown(possible.stream().map(Group::name).distinct().toList())
                + ", so their members need review; to settle it, give each group a name with other"
                + " letters or digits in Moodle, and download the submissions and the worksheet"
                + " again"));
  }

  private void share(RawSubmission handIn, Group group) {
    int size = group.members().size();
    RawSubmission work =
        isDefaultGroup(handIn) && size > 1 ? handIn.withDoubt(sharedByUngrouped(size)) : handIn;
    for (Roster.Student member : group.members()) {
      submissions.add(new RawSubmission(member.id(), member.name(), work.root(), work.receipt()));
    }
  }

  /**
   * Keeps a hand-in that fits no group. Its id gets the group's name, as its number alone could be
   * taken for a student's.
   */
  private void keepUnshared(RawSubmission handIn) {
    submissions.add(handIn.withId(label(handIn)));
    unknownGroups.add(handIn.name());
  }

  /** Whether the roster has a student of this number and name. */
  private boolean isListedStudent(RawSubmission handIn) {
    return roster
        .flatMap(students -> students.find(handIn.id()))
        .filter(student -> !student.name().isEmpty())
        .filter(student -> PersonNames.agree(student.name(), handIn.name()))
        .isPresent();
  }

  private static boolean isDefaultGroup(RawSubmission handIn) {
    return !handIn.id().matches("\\d+");
  }

  /** How the hand-in's entries in the download begin, such as "Team Red_4". */
  private static String label(RawSubmission handIn) {
    return isDefaultGroup(handIn) ? handIn.id() : handIn.name() + "_" + handIn.id();
  }

  private static Finding fitsSeveralGroups(RawSubmission handIn) {
    return Finding.of(
        FindingCode.AMBIGUOUS_GROUP,
        "The name %s in Moodle's download fits more than one group, so the work that was graded, %s, may be another group's."
            .formatted(FileNames.shown(handIn.name()), FileNames.shown(label(handIn))));
  }

  private static Finding notInWorksheet(RawSubmission handIn) {
    return Finding.of(
        FindingCode.AMBIGUOUS_GROUP,
        "Moodle's worksheet shows no hand-in by this group, so the work that was graded, %s, may be another group's."
            .formatted(FileNames.shown(label(handIn))));
  }

  private static Finding sharedByUngrouped(int students) {
    return Finding.of(
        FindingCode.DEFAULT_GROUP,
        "Moodle gives the "
            + students
            + " students who are in no group one shared hand-in, so it is not certain whose work"
            + " this is.");
  }
}
