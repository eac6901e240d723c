package nqgrade.intake.work;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.intake.tree.ArchiveOpener;
import nqgrade.intake.tree.FileNames;
import nqgrade.intake.tree.FileNode;
import nqgrade.intake.tree.IntakeLimits;

/** Decides which folder of a hand-in is the assignment's work. */
public final class WorkFinder {
  private final AssignmentMatcher matcher;
  private final FolderScan scan;
  private final WorkVersions versions;

  /**
   * The chosen folder.
   *
   * @param doubts why an instructor should confirm it, whatever it scores
   * @param notes what else the hand-in holds that could be taken for the work
   */
  public record Choice(CandidateFolder place, List<Finding> doubts, List<Finding> notes) {}

  public WorkFinder(FileNode root, AssignmentMatcher matcher) {
    this.matcher = matcher;
    scan = new FolderScan(root, matcher);
    versions = new WorkVersions(matcher);
  }

  /** Goes by names first, and then by what the files say: an untouched template is not work. */
  public Choice find(ArchiveOpener archives) throws IOException {
    List<CandidateFolder> projects = likeliestByName(archives);
    List<CandidateFolder> likely = byProduct(projects);
    CandidateFolder first = likely.get(0);
    Set<CandidateFolder> homes = homes();
    // Archives that are opened only to look for other versions must not use up the work's limits.
    scan.unpackRest(ArchiveOpener.ofHandIn(archives.scratch()));
    boolean untouched = versions.isTemplate(first);
    List<CandidateFolder> work =
        scan.places().stream()
            .filter(place -> place.hasLandmark() || place.hasSource())
            .filter(place -> untouched || !matcher.isOtherCoursework(place))
            .filter(place -> isForThisAssignment(place, homes))
            .filter(
                place ->
                    versions.isWork(place) || !(first.hasSourceWithin() || place.hasSourceWithin()))
            .toList();
    List<Finding> notes = new ArrayList<>();
    if (untouched && !work.isEmpty()) {
      likely =
          byProduct(
              ranked(
                  prefer(
                      prefer(work, place -> !matcher.isOtherCoursework(place)),
                      CandidateFolder::hasLandmark)));
      notes.add(
          Finding.of(
              FindingCode.TEMPLATE_SKIPPED,
              "The code in %s is the template's, unchanged, so the work in %s was graded."
                  .formatted(label(first), label(likely.get(0)))));
    }
    CandidateFolder taken = likely.get(0);
    List<CandidateFolder> rivals = rivals(likely);
    boolean oneOfSeveral = homes.isEmpty() && projects.size() > 1 && versions.namesProduct(taken);
    List<CandidateFolder> otherVersions =
        work.stream().filter(place -> !(oneOfSeveral && isOtherProject(place))).toList();
    otherWork(taken, rivals, otherVersions).ifPresent(notes::add);
    boolean foreign =
        isForeign(taken) || (!taken.equals(first) && matcher.isOtherCoursework(taken));
    List<Finding> doubts = new ArrayList<>();
    if (!rivals.isEmpty()) {
      doubts.add(
          Finding.of(
                  FindingCode.AMBIGUOUS_WORK,
                  "More than one folder could be the work: %s was taken, and not %s."
                      .formatted(
                          label(taken),
                          FileNames.shown(rivals.stream().map(WorkFinder::path).toList())))
              .withAdvice("Hand in only one copy of the assignment."));
    }
    if (foreign) {
      doubts.add(
          Finding.of(
              FindingCode.OTHER_ASSIGNMENT,
              "No work for %s was found; %s was taken, though it is named for another assignment."
                  .formatted(matcher.folder(), label(taken))));
    }
    return new Choice(taken, doubts, notes);
  }

  /** The folders that are equally likely. Archives are opened as long as no work lies loose. */
  private List<CandidateFolder> likeliestByName(ArchiveOpener archives) throws IOException {
    while (true) {
      List<CandidateFolder> scope = scope();
      List<CandidateFolder> candidates = candidates(scope);
      boolean plain =
          !candidates.isEmpty()
              && candidates.get(0).hasSourceWithin()
              && !isForeign(candidates.get(0));
      if (!scan.isComplete()
          && !(plain && (candidates.get(0).path().isEmpty() || !homes().isEmpty()))) {
        throw IntakeLimits.tooManyEntries();
      }
      List<CandidateFolder> packed =
          plain ? List.of() : scope.stream().filter(scan::hasClosedArchives).toList();
      if (packed.isEmpty()) {
        return candidates.isEmpty() ? List.of(withoutLandmark(scope)) : candidates;
      }
      for (CandidateFolder place : packed) {
        scan.unpack(place, archives);
      }
    }
  }

  /** Of several projects, those that are likeliest to build the rubric's product. */
  private List<CandidateFolder> byProduct(List<CandidateFolder> projects) {
    return prefer(prefer(projects, versions::hintsAtProduct), versions::namesProduct);
  }

  /** Whether nothing in a folder speaks of the product, the assignment or its template. */
  private boolean isOtherProject(CandidateFolder place) {
    return !versions.hintsAtProduct(place)
        && !versions.includesOtherBuildFile(place)
        && !matcher.product().isHintedAtIn(place.path())
        && !matcher.mentionsAssignment(place.path())
        && !versions.mentionsTemplate(place);
  }

  public List<CandidateFolder> places() {
    return scan.places();
  }

  /** The folders named for the assignment that hold its work. */
  private Set<CandidateFolder> homes() {
    Set<CandidateFolder> homes = new LinkedHashSet<>();
    for (CandidateFolder place : scan.places()) {
      List<CandidateFolder> named =
          place.lineage().stream()
              .filter(folder -> matcher.isAssignmentFolder(folder.name()))
              // A folder without a Makefile, inside one that has a Makefile, is a Java package and
              // no project.
              .filter(
                  folder ->
                      folder.hasLandmarkWithin()
                          || folder.ancestors().stream().noneMatch(CandidateFolder::hasLandmark))
              .toList();
      if (!named.isEmpty()
          && (place.hasLandmark() || place.hasSource() || scan.hasClosedArchives(place))) {
        homes.addAll(named);
      }
    }
    for (CandidateFolder inner : List.copyOf(homes)) {
      inner.ancestors().stream()
          .filter(outer -> !(outer.hasLandmark() && outer.hasSource()))
          .forEach(homes::remove);
    }
    return homes;
  }

  private List<CandidateFolder> scope() {
    Set<CandidateFolder> homes = homes();
    return scan.places().stream().filter(place -> isInScope(place, homes)).toList();
  }

  private static boolean isInScope(CandidateFolder place, Set<CandidateFolder> homes) {
    return homes.isEmpty() || place.lineage().stream().anyMatch(homes::contains);
  }

  /**
   * Whether a folder counts as this assignment's. Outside the assignment's own folder, it needs a
   * name such as `HW1-final` or `NQueens`.
   */
  private boolean isForThisAssignment(CandidateFolder place, Set<CandidateFolder> homes) {
    return (isInScope(place, homes) && !matcher.isOtherCoursework(place))
        || matcher.mentionsAssignment(place.path())
        || versions.mentionsTemplate(place);
  }

  /** The folders with a landmark that are equally likely, the likeliest first. */
  private List<CandidateFolder> candidates(List<CandidateFolder> scope) {
    List<CandidateFolder> marked = scope.stream().filter(CandidateFolder::hasLandmark).toList();
    return ranked(
        prefer(prefer(marked, place -> !isForeign(place)), CandidateFolder::hasSourceWithin));
  }

  /** The outermost first, without those that are only a part of another. */
  private List<CandidateFolder> ranked(List<CandidateFolder> places) {
    Set<CandidateFolder> likely = new LinkedHashSet<>(places);
    return likely.stream()
        .filter(
            place ->
                matcher.landmarkIsSource()
                    || place.ancestors().stream().noneMatch(likely::contains))
        .sorted(
            Comparator.comparingInt((CandidateFolder place) -> place.lineage().size())
                .thenComparing(place -> !matcher.hasExactLandmark(place.children())))
        .toList();
  }

  /** The folders that are as likely as the first, and differ from it and from the template. */
  private List<CandidateFolder> rivals(List<CandidateFolder> likely) {
    CandidateFolder taken = likely.get(0);
    // A whole project around the assignment's folder may as well be the work.
    Stream<CandidateFolder> around =
        taken.ancestors().stream().filter(outer -> outer.hasLandmark() && outer.hasSource());
    return Stream.concat(likely.stream().skip(1), around)
        .distinct()
        .filter(place -> versions.isTemplate(taken) || !versions.isTemplate(place))
        .filter(place -> !versions.isCopy(place, taken))
        .toList();
  }

  /** Names the less likely folders, sources and unreadable archives that may be the work. */
  private Optional<Finding> otherWork(
      CandidateFolder taken, List<CandidateFolder> rivals, List<CandidateFolder> work) {
    Set<CandidateFolder> named = new HashSet<>(rivals);
    List<String> paths = new ArrayList<>();
    for (CandidateFolder place : work) {
      if (place.hasLandmark()
          && !place.equals(taken)
          && !matcher.isOtherCoursework(place)
          && !versions.isCopy(place, taken)
          && named.add(place)) {
        paths.add(path(place));
      }
    }
    List<CandidateFolder> rest =
        scan.places().stream()
            .filter(place -> !matcher.isOtherCoursework(place))
            .filter(
                place ->
                    place.lineage().stream()
                        .takeWhile(folder -> !folder.equals(taken))
                        .noneMatch(named::contains))
            .toList();
    paths.addAll(versions.otherSources(rest, taken));
    paths.addAll(scan.unreadable());
    return paths.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Finding.of(
                    FindingCode.OTHER_WORK,
                    "The work in %s was graded, but the hand-in also holds %s, which may be another version of it."
                        .formatted(
                            label(taken), FileNames.shown(paths.stream().distinct().toList())))
                .withAdvice("Hand in only one copy of the assignment."));
  }

  /** The folder around the sources, so that the rules can say what is missing from it. */
  private CandidateFolder withoutLandmark(List<CandidateFolder> scope) {
    List<CandidateFolder> withSources = scope.stream().filter(CandidateFolder::hasSource).toList();
    List<CandidateFolder> filled =
        prefer(
            withSources.isEmpty()
                ? prefer(scope, place -> place.children().stream().anyMatch(FileNode::isFile))
                : withSources,
            place -> !isForeign(place));
    List<CandidateFolder> around = filled.get(0).lineage();
    filled.forEach(place -> around.retainAll(place.lineage()));
    List<CandidateFolder> reachable =
        prefer(prefer(around, scope::contains), CandidateFolder::hasSourceWithin);
    List<CandidateFolder> tops = prefer(reachable, WorkFinder::hasReadme);
    return prefer(tops, place -> !place.name().equals("src")).get(0);
  }

  private boolean isForeign(CandidateFolder place) {
    List<CandidateFolder> lineage = place.lineage();
    return lineage.subList(0, lineage.size() - 1).stream()
        .takeWhile(folder -> !matcher.isAssignmentFolder(folder.name()))
        .anyMatch(folder -> matcher.isOtherAssignment(folder.name()));
  }

  private static boolean hasReadme(CandidateFolder place) {
    return place.children().stream()
        .anyMatch(child -> child.name().toLowerCase(Locale.ROOT).startsWith("readme"));
  }

  private static String label(CandidateFolder place) {
    return place.path().isEmpty() ? "the top folder" : FileNames.shown(place.path());
  }

  private static String path(CandidateFolder place) {
    return place.path().isEmpty() ? "." : place.path();
  }

  /** Those that pass the test, or all if none does. */
  private static List<CandidateFolder> prefer(
      List<CandidateFolder> places, Predicate<CandidateFolder> test) {
    List<CandidateFolder> passing = places.stream().filter(test).toList();
    return passing.isEmpty() ? places : passing;
  }
}
