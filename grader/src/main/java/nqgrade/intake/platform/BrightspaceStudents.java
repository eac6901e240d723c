package nqgrade.intake.platform;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import nqgrade.base.sheet.PersonNames;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;

/**
 * Finds the ids of the students in a Brightspace download. Its numbers are on no ordinary roster,
 * but some sites put the username before the name, as in "s1 Student One".
 */
final class BrightspaceStudents {
  /** A first word that is no part of a name: it has a digit, or alone begins in lower case. */
  private static final Pattern USERNAME_FIRST =
      Pattern.compile("(?s)\\S*[\\d@]\\S* .+|[a-z]\\S* \\P{Ll}.*");

  /**
   * A hand-in under its number and the student's name.
   *
   * @param username empty if the site gives none
   */
  private record HandIn(RawSubmission numbered, Optional<String> username) {
    RawSubmission underOwnId() {
      return username.map(numbered::withId).orElse(numbered);
    }

    Set<String> nameWords() {
      return PersonNames.words(numbered.name());
    }
  }

  private BrightspaceStudents() {}

  /** The submissions under the roster's ids, or else their usernames, or else their numbers. */
  static List<RawSubmission> identify(
      List<RawSubmission> numbered, Optional<Roster> roster, List<Warning> warnings) {
    // It is a setting of the site, so the class decides, and not a name such as "van Dyke".
    long evident =
        numbered.stream()
            .filter(
                raw ->
                    USERNAME_FIRST.matcher(raw.name()).matches()
                        || roster.filter(all -> confirms(all, withUsername(raw))).isPresent())
            .count();
    List<HandIn> handIns =
        numbered.stream()
            .map(
                raw ->
                    2 * evident > numbered.size()
                        ? withUsername(raw)
                        : new HandIn(raw, Optional.empty()))
            .toList();
    return roster
        .map(students -> onRoster(handIns, students, warnings))
        .orElseGet(() -> handIns.stream().map(HandIn::underOwnId).toList());
  }

  private static HandIn withUsername(RawSubmission raw) {
    String[] parts = raw.name().split(" ", 2);
    return parts.length < 2
        ? new HandIn(raw, Optional.empty())
        : new HandIn(raw.named(raw.id(), parts[1]), Optional.of(parts[0]));
  }

  /** Whether the roster has this username with this very name. */
  private static boolean confirms(Roster roster, HandIn handIn) {
    return handIn
        .username()
        .flatMap(roster::find)
        .filter(student -> PersonNames.words(student.name()).equals(handIn.nameWords()))
        .isPresent();
  }

  /** Goes by the username, the number, and then a name that nobody else has, here or there. */
  private static List<RawSubmission> onRoster(
      List<HandIn> handIns, Roster roster, List<Warning> warnings) {
    Map<Set<String>, List<Roster.Student>> listed =
        roster.students().stream()
            .collect(groupingBy(student -> PersonNames.words(student.name())));
    Map<Set<String>, Long> handedIn =
        handIns.stream().collect(groupingBy(HandIn::nameWords, counting()));
    List<RawSubmission> identified = new ArrayList<>();
    int foundByName = 0;
    for (HandIn handIn : handIns) {
      RawSubmission raw = handIn.numbered();
      Optional<Roster.Student> user = fitting(roster, handIn.username(), raw.name());
      List<Roster.Student> named = listed.getOrDefault(handIn.nameWords(), List.of());
      boolean uniqueName = named.size() == 1 && handedIn.getOrDefault(handIn.nameWords(), 0L) == 1;
      if (user.isPresent()) {
        identified.add(raw.withId(user.get().id()));
      } else if (uniqueName && !roster.candidates(raw.id()).equals(named)) {
        identified.add(raw.withId(named.get(0).id()));
        foundByName++;
      } else if (fitting(roster, Optional.of(raw.id()), raw.name()).isPresent()) {
        identified.add(raw);
      } else {
        identified.add(handIn.underOwnId().checkedAgainst(roster));
      }
    }
    if (foundByName > 0) {
      warnings.add(
          new Warning(
              "Brightspace's download has no campus ids, so the roster's id was found by name for "
                  + Words.count(foundByName, "student")));
    }
    return identified;
  }

  /** The student with this id, unless the roster has another name for them. */
  private static Optional<Roster.Student> fitting(Roster roster, Optional<String> id, String name) {
    return id.flatMap(roster::find).filter(student -> !roster.contradicts(student, name));
  }
}
