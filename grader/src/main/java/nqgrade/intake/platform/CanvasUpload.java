package nqgrade.intake.platform;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.sheet.Roster;
import nqgrade.base.sheet.SheetHeader;
import nqgrade.base.text.Warning;
import nqgrade.intake.tree.FileNames;
import nqgrade.intake.tree.FileNode;

/**
 * One entry of a Canvas download, named name[_LATE]_userId_attachmentId_fileName.
 *
 * <p>A group's name may end in a number and a file's name may begin with one, so
 * team_1_5001_90001_hw1.zip can be read in two ways: as user 1's, or as user 5001's.
 *
 * @param attachment 0 for a text or a link, which has no file
 */
record CanvasUpload(
    FileNode node, String name, String id, boolean late, long attachment, String file) {
  private static final String ENDING =
      "_(?:(?<attachment>[1-9]\\d{0,17})_(?<file>.+)|(?:text|link)\\.html)";
  private static final List<Pattern> FORMS =
      List.of(
          Pattern.compile("(?s)(?<late>LATE_)?(?<name>)anon_(?<id>[A-Za-z0-9]+)" + ENDING),
          Pattern.compile("(?s)(?<name>[^ .]*?)(?<late>_LATE)_(?<id>[1-9]\\d*)" + ENDING),
          Pattern.compile("(?s)(?<name>[^ .]*?)(?<late>_late)?_(?<id>[1-9]\\d*)" + ENDING));
  private static final Pattern AFTER_ID = Pattern.compile("(?s)" + ENDING);

  /** A number this long is taken for one of Canvas's ids rather than for part of a name. */
  private static final int ID_DIGITS = 4;

  /** The entries that have Canvas's form; where whose they are is a guess, a warning says so. */
  static List<CanvasUpload> read(
      List<FileNode> nodes, Optional<Roster> roster, List<Warning> warnings) {
    List<List<CanvasUpload>> all =
        nodes.stream().map(CanvasUpload::readings).filter(found -> !found.isEmpty()).toList();
    List<CanvasUpload> certain =
        all.stream().filter(readings -> readings.size() == 1).flatMap(List::stream).toList();
    Set<String> owners = certain.stream().map(CanvasUpload::owner).collect(Collectors.toSet());
    int enough = certain.stream().mapToInt(one -> one.id().length()).reduce(ID_DIGITS, Math::min);
    List<CanvasUpload> uploads = new ArrayList<>();
    List<String> guesses = new ArrayList<>();
    for (List<CanvasUpload> readings : all) {
      List<CanvasUpload> left = narrowed(readings, one -> one.student(roster).isPresent());
      left = narrowed(left, one -> owners.contains(one.owner()) || one.hasListedName(roster));
      CanvasUpload taken =
          Collections.max(left, Comparator.comparing(one -> Math.min(one.fewestDigits(), enough)));
      uploads.add(taken);
      if (left.size() > 1) {
        guesses.add(taken.node().name() + " as " + taken.id());
      }
    }
    if (!guesses.isEmpty()) {
      warnings.add(
          new Warning(
              "in some names more than one number could be the Canvas user id; took "
                  + FileNames.shown(guesses)
                  + (roster.isEmpty() ? ". Give Canvas's gradebook as --roster to be sure" : "")));
    }
    return uploads;
  }

  /** The same for all of one student's uploads. */
  String owner() {
    return name + "_" + id;
  }

  /** Every way to read an entry's name, the one with the shortest student's name first. */
  private static List<CanvasUpload> readings(FileNode node) {
    Optional<CanvasUpload> first =
        FORMS.stream()
            .map(form -> form.matcher(node.name()))
            .filter(Matcher::matches)
            .findFirst()
            .map(
                parts ->
                    of(
                        node,
                        parts.group("name"),
                        parts.group("id"),
                        parts.group("late") != null,
                        parts));
    return Stream.iterate(first, Optional::isPresent, one -> one.flatMap(CanvasUpload::shifted))
        .flatMap(Optional::stream)
        .toList();
  }

  /**
   * The other way to read the name, in which this reading's id is the end of the student's name.
   * There is none after LATE or "anon".
   */
  private Optional<CanvasUpload> shifted() {
    Matcher ending = AFTER_ID.matcher("_" + file);
    return late || name.isEmpty() || !ending.matches()
        ? Optional.empty()
        : Optional.of(of(node, owner(), Long.toString(attachment), false, ending));
  }

  private static CanvasUpload of(
      FileNode node, String name, String id, boolean late, Matcher ending) {
    return new CanvasUpload(
        node,
        name,
        id,
        late,
        Long.parseLong(Objects.requireNonNullElse(ending.group("attachment"), "0")),
        Objects.requireNonNullElse(ending.group("file"), ""));
  }

  /** The readings that pass a test, or all of them if none does. */
  private static List<CanvasUpload> narrowed(
      List<CanvasUpload> readings, Predicate<CanvasUpload> test) {
    List<CanvasUpload> passing = readings.stream().filter(test).toList();
    return passing.isEmpty() ? readings : passing;
  }

  private Optional<Roster.Student> student(Optional<Roster> roster) {
    return roster.stream()
        .flatMap(students -> students.candidates(id).stream())
        .filter(student -> student.id().equals(id))
        .findFirst();
  }

  private boolean hasListedName(Optional<Roster> roster) {
    return student(roster)
        .filter(student -> SheetHeader.key(student.name()).equals(SheetHeader.key(name)))
        .isPresent();
  }

  private int fewestDigits() {
    return file.isEmpty() ? id.length() : Math.min(id.length(), Long.toString(attachment).length());
  }
}
