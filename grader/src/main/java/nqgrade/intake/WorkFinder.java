package nqgrade.intake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import nqgrade.finding.Finding;

/** Decides which folder of a hand-in is the assignment's work. */
final class WorkFinder {
  private final Signs signs;
  private final Survey survey;

  /** The chosen folder, and why an instructor should confirm it, if they should. */
  record Choice(Place place, List<Finding> doubts) {}

  WorkFinder(Node root, Signs signs) {
    this.signs = signs;
    this.survey = new Survey(root, signs);
  }

  /** Archives are opened only for as long as no work lies loose. */
  Choice find(Archives archives) throws IOException {
    for (int depth = 1; ; depth++) {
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
      List<Place> packed = plain ? List.of() : survey.withClosedArchives(scope);
      if (packed.isEmpty()) {
        return candidates.isEmpty() ? withoutLandmark(scope) : choose(candidates);
      }
      if (depth > Bounds.ARCHIVE_DEPTH) {
        throw UnusableHandIn.tooLarge(
            "archives nested more than " + Bounds.ARCHIVE_DEPTH + " deep");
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
      if (signs.isAssignmentFolder(place.name()) && place.mayHoldWork()) {
        // Under a Makefile, a folder without one is a Java package.
        if (place.hasLandmarkWithin() || place.ancestors().stream().noneMatch(Place::hasLandmark)) {
          homes.add(place);
        }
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
    return survey.places().stream()
        .filter(place -> homes.isEmpty() || place.lineage().stream().anyMatch(homes::contains))
        .toList();
  }

  /** The folders with a landmark that are equally likely, the likeliest first. */
  private List<Place> candidates(List<Place> scope) {
    List<Place> marked = scope.stream().filter(Place::hasLandmark).toList();
    Set<Place> likely =
        new LinkedHashSet<>(
            prefer(prefer(marked, place -> !isForeign(place)), Place::hasSourceWithin));
    return likely.stream()
        .filter(
            place ->
                signs.landmarkIsSource() || place.ancestors().stream().noneMatch(likely::contains))
        .sorted(
            Comparator.comparingInt((Place place) -> place.lineage().size())
                .thenComparing(place -> !signs.hasExactLandmark(place.children())))
        .toList();
  }

  private Choice choose(List<Place> candidates) {
    Place taken = candidates.get(0);
    List<Place> rivals = new ArrayList<>(candidates.subList(1, candidates.size()));
    // A whole project around the assignment's folder may as well be the work.
    taken.ancestors().stream()
        .filter(outer -> outer.hasLandmark() && outer.hasSource())
        .forEach(rivals::add);
    List<Finding> doubts = new ArrayList<>();
    if (!rivals.isEmpty()) {
      doubts.add(
          Finding.of(
                  "ambiguous-work",
                  "More than one folder could be the work: %s was taken, and not %s."
                      .formatted(
                          FileNames.shown(label(taken)),
                          FileNames.shown(rivals.stream().map(WorkFinder::label).toList())))
              .withAdvice("Hand in only one copy of the assignment."));
    }
    if (isForeign(taken)) {
      doubts.add(
          Finding.of(
              "other-assignment",
              "No work for %s was found; %s was taken, though it is named for another assignment."
                  .formatted(signs.folder(), FileNames.shown(label(taken)))));
    }
    return new Choice(taken, doubts);
  }

  /** The folder around the sources, so that the rules can say what is missing from it. */
  private Choice withoutLandmark(List<Place> scope) {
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
    return choose(List.of(prefer(tops, place -> !place.name().equals("src")).get(0)));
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
    return place.path().isEmpty() ? "." : place.path();
  }

  /** Those that pass the test, or all if none does. */
  private static List<Place> prefer(List<Place> places, Predicate<Place> test) {
    List<Place> passing = places.stream().filter(test).toList();
    return passing.isEmpty() ? places : passing;
  }
}
