package nqgrade.intake;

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
import nqgrade.finding.Finding;

/** Decides which folder of a hand-in is the assignment's work. */
final class WorkFinder {
  private final Signs signs;
  private final Survey survey;
  private final WorkVersions versions;

  /**
   * The chosen folder.
   *
   * @param doubts why an instructor should confirm it, whatever it scores
   * @param notes what else the hand-in holds that could be taken for the work
   */
  record Choice(Place place, List<Finding> doubts, List<Finding> notes) {}

  WorkFinder(Node root, Signs signs) {
    this.signs = signs;
    survey = new Survey(root, signs);
    versions = new WorkVersions(signs);
  }

  /** Goes by names first, and then by what the files say: an untouched template is not work. */
  Choice find(Archives archives) throws IOException {
    List<Place> likely = likeliestByName(archives);
    Place first = likely.get(0);
    Set<Place> homes = homes();
    // Archives that are opened only to look for other versions must not use up the work's limits.
    survey.unpackRest(Archives.ofHandIn(archives.scratch()));
    boolean untouched = versions.isTemplate(first);
    List<Place> work =
        survey.places().stream()
            .filter(place -> place.hasLandmark() || place.hasSource())
            .filter(place -> untouched || !signs.isOtherCoursework(place))
            .filter(place -> isForThisAssignment(place, homes))
            .filter(
                place ->
                    versions.isWork(place) || !(first.hasSourceWithin() || place.hasSourceWithin()))
            .toList();
    List<Finding> notes = new ArrayList<>();
    if (untouched && !work.isEmpty()) {
      likely =
          ranked(
              prefer(prefer(work, place -> !signs.isOtherCoursework(place)), Place::hasLandmark));
      notes.add(
          Finding.of(
              "template-skipped",
              "The code in %s is the template's, unchanged, so the work in %s was graded."
                  .formatted(label(first), label(likely.get(0)))));
    }
    Place taken = likely.get(0);
    List<Place> rivals = rivals(likely);
    otherWork(taken, rivals, work).ifPresent(notes::add);
    boolean foreign = isForeign(taken) || (!taken.equals(first) && signs.isOtherCoursework(taken));
    List<Finding> doubts = new ArrayList<>();
    if (!rivals.isEmpty()) {
      doubts.add(
          Finding.of(
                  "ambiguous-work",
                  "More than one folder could be the work: %s was taken, and not %s."
                      .formatted(
                          label(taken),
                          FileNames.shown(rivals.stream().map(WorkFinder::path).toList())))
              .withAdvice("Hand in only one copy of the assignment."));
    }
    if (foreign) {
      doubts.add(
          Finding.of(
              "other-assignment",
              "No work for %s was found; %s was taken, though it is named for another assignment."
                  .formatted(signs.folder(), label(taken))));
    }
    return new Choice(taken, doubts, notes);
  }

  /** The folders that are equally likely. Archives are opened as long as no work lies loose. */
  private List<Place> likeliestByName(Archives archives) throws IOException {
    while (true) {
      List<Place> scope = scope();
      List<Place> candidates = candidates(scope);
      boolean plain =
          !candidates.isEmpty()
              && candidates.get(0).hasSourceWithin()
              && !isForeign(candidates.get(0));
      if (!survey.isComplete()
          && !(plain && (candidates.get(0).path().isEmpty() || !homes().isEmpty()))) {
        throw Bounds.tooManyEntries();
      }
      List<Place> packed =
          plain ? List.of() : scope.stream().filter(survey::hasClosedArchives).toList();
      if (packed.isEmpty()) {
        return candidates.isEmpty() ? List.of(withoutLandmark(scope)) : candidates;
      }
      for (Place place : packed) {
        survey.unpack(place, archives);
      }
    }
  }

  List<Place> places() {
    return survey.places();
  }

  /** The folders named for the assignment that hold its work. */
  private Set<Place> homes() {
    Set<Place> homes = new LinkedHashSet<>();
    for (Place place : survey.places()) {
      List<Place> named =
          place.lineage().stream()
              .filter(folder -> signs.isAssignmentFolder(folder.name()))
              // Under a Makefile, a folder without one is a Java package.
              .filter(
                  folder ->
                      folder.hasLandmarkWithin()
                          || folder.ancestors().stream().noneMatch(Place::hasLandmark))
              .toList();
      if (!named.isEmpty()
          && (place.hasLandmark() || place.hasSource() || survey.hasClosedArchives(place))) {
        homes.addAll(named);
      }
    }
    for (Place inner : List.copyOf(homes)) {
      inner.ancestors().stream()
          .filter(outer -> !(outer.hasLandmark() && outer.hasSource()))
          .forEach(homes::remove);
    }
    return homes;
  }

  private List<Place> scope() {
    Set<Place> homes = homes();
    return survey.places().stream().filter(place -> isInScope(place, homes)).toList();
  }

  private static boolean isInScope(Place place, Set<Place> homes) {
    return homes.isEmpty() || place.lineage().stream().anyMatch(homes::contains);
  }

  /** Outside the assignment's folder, it takes a name such as `HW1-final` or `NQueens` to count. */
  private boolean isForThisAssignment(Place place, Set<Place> homes) {
    return (isInScope(place, homes) && !signs.isOtherCoursework(place))
        || signs.mentionsAssignment(place.path())
        || versions.mentionsTemplate(place);
  }

  /** The folders with a landmark that are equally likely, the likeliest first. */
  private List<Place> candidates(List<Place> scope) {
    List<Place> marked = scope.stream().filter(Place::hasLandmark).toList();
    return ranked(prefer(prefer(marked, place -> !isForeign(place)), Place::hasSourceWithin));
  }

  /** The outermost first, without those that are only a part of another. */
  private List<Place> ranked(List<Place> places) {
    Set<Place> likely = new LinkedHashSet<>(places);
    return likely.stream()
        .filter(
            place ->
                signs.landmarkIsSource() || place.ancestors().stream().noneMatch(likely::contains))
        .sorted(
            Comparator.comparingInt((Place place) -> place.lineage().size())
                .thenComparing(place -> !signs.hasExactLandmark(place.children())))
        .toList();
  }

  /** The folders that are as likely as the first, and differ from it and from the template. */
  private List<Place> rivals(List<Place> likely) {
    Place taken = likely.get(0);
    // A whole project around the assignment's folder may as well be the work.
    Stream<Place> around =
        taken.ancestors().stream().filter(outer -> outer.hasLandmark() && outer.hasSource());
    return Stream.concat(likely.stream().skip(1), around)
        .distinct()
        .filter(place -> versions.isTemplate(taken) || !versions.isTemplate(place))
        .filter(place -> !versions.isCopy(place, taken))
        .toList();
  }

  /** Names the less likely folders, sources and unreadable archives that may be the work. */
  private Optional<Finding> otherWork(Place taken, List<Place> rivals, List<Place> work) {
    Set<Place> named = new HashSet<>(rivals);
    List<String> paths = new ArrayList<>();
    for (Place place : work) {
      if (place.hasLandmark()
          && !place.equals(taken)
          && !signs.isOtherCoursework(place)
          && !versions.isCopy(place, taken)
          && named.add(place)) {
        paths.add(path(place));
      }
    }
    List<Place> rest =
        survey.places().stream()
            .filter(place -> !signs.isOtherCoursework(place))
            .filter(
                place ->
                    place.lineage().stream()
                        .takeWhile(folder -> !folder.equals(taken))
                        .noneMatch(named::contains))
            .toList();
    paths.addAll(versions.otherSources(rest, taken));
    paths.addAll(survey.unreadable());
    return paths.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Finding.of(
                    Receipt.OTHER_WORK,
                    "The work in %s was graded, but the hand-in also holds %s, which may be another version of it."
                        .formatted(
                            label(taken), FileNames.shown(paths.stream().distinct().toList())))
                .withAdvice("Hand in only one copy of the assignment."));
  }

  /** The folder around the sources, so that the rules can say what is missing from it. */
  private Place withoutLandmark(List<Place> scope) {
    List<Place> withSources = scope.stream().filter(Place::hasSource).toList();
    List<Place> filled =
        prefer(
            withSources.isEmpty()
                ? prefer(scope, place -> place.children().stream().anyMatch(Node::isFile))
                : withSources,
            place -> !isForeign(place));
    List<Place> around = filled.get(0).lineage();
    filled.forEach(place -> around.retainAll(place.lineage()));
    List<Place> reachable = prefer(prefer(around, scope::contains), Place::hasSourceWithin);
    List<Place> tops = prefer(reachable, WorkFinder::hasReadme);
    return prefer(tops, place -> !place.name().equals("src")).get(0);
  }

  private boolean isForeign(Place place) {
    List<Place> lineage = place.lineage();
    return lineage.subList(0, lineage.size() - 1).stream()
        .takeWhile(folder -> !signs.isAssignmentFolder(folder.name()))
        .anyMatch(folder -> signs.isOtherAssignment(folder.name()));
  }

  private static boolean hasReadme(Place place) {
    return place.children().stream()
        .anyMatch(child -> child.name().toLowerCase(Locale.ROOT).startsWith("readme"));
  }

  private static String label(Place place) {
    return place.path().isEmpty() ? "the top folder" : FileNames.shown(place.path());
  }

  private static String path(Place place) {
    return place.path().isEmpty() ? "." : place.path();
  }

  /** Those that pass the test, or all if none does. */
  private static List<Place> prefer(List<Place> places, Predicate<Place> test) {
    List<Place> passing = places.stream().filter(test).toList();
    return passing.isEmpty() ? places : passing;
  }
}
