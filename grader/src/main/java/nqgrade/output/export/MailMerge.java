package nqgrade.output.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import nqgrade.base.sheet.Csv;
import nqgrade.base.sheet.Roster;
import nqgrade.base.sheet.RosterColumns;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.model.GradeRow;

/** A file for mail merge: each student's address, score and feedback in one row. */
public final class MailMerge {
  private static final List<String> HEADER =
      List.of("id", "name", "email", "score", "max_score", "feedback");

  private final Function<String, String> feedbackOfId;
  private final boolean includeUnreviewed;
  private final List<List<String>> rows = new ArrayList<>();
  private final LeftOut leftOut = new LeftOut();
  private final List<String> withoutAddress = new ArrayList<>();

  /**
   * Withholds the same grades as a platform's sheet.
   *
   * @param roster has the addresses; without it, only an id that is an address gives one
   */
  public MailMerge(
      List<GradeRow> grades,
      Optional<Roster> roster,
      Function<String, String> feedbackOfId,
      boolean includeUnreviewed) {
    this.feedbackOfId = feedbackOfId;
    this.includeUnreviewed = includeUnreviewed;
    if (roster.isEmpty()) {
      grades.forEach(this::addUnlisted);
    } else {
      Gradebook.match(roster.get(), grades, this::addUnlisted)
          .forEach((student, studentGrades) -> addListed(roster.get(), student, studentGrades));
    }
    rows.sort(Comparator.comparing(row -> row.get(0)));
  }

  public byte[] bytes() {
    List<List<String>> all = new ArrayList<>(List.of(HEADER));
    all.addAll(rows);
    return Csv.text(all).getBytes(UTF_8);
  }

  /** How many students have a row. */
  public int written() {
    return rows.size();
  }

  /** A printable line, with the reason, for everyone who has none. */
  public List<String> leftOut() {
    return leftOut.lines();
  }

  public List<Warning> warnings() {
    if (rows.isEmpty()) {
      return List.of(new Warning("nobody is in the file. " + leftOut.whyAll()));
    }
    return withoutAddress.isEmpty()
        ? List.of()
        : List.of(
            new Warning(
                "no email address is known for %s (%s); grade again with a --roster that has an `email` column"
                    .formatted(
                        Words.count(withoutAddress.size(), "student"),
                        Printable.line(String.join(", ", withoutAddress), 200))));
  }

  private void addUnlisted(GradeRow grade) {
    add(grade, Gradebook.withheld(List.of(grade), includeUnreviewed), List.of(grade.id()));
  }

  private void addListed(Roster roster, Roster.Student student, List<GradeRow> studentGrades) {
    if (studentGrades.isEmpty()) {
      leftOut.add(student.id(), student.name(), "on the roster, but not in the results");
    } else if (roster.contradicts(student, studentGrades.get(0).name())) {
      leftOut.add(
          studentGrades.get(0).id(),
          studentGrades.get(0).name(),
          "the roster has another name for this id");
    } else {
      List<String> ids = new ArrayList<>(List.of(studentGrades.get(0).id()));
      ids.addAll(roster.listing(student).ids());
      add(
          studentGrades.get(0),
          Gradebook.withheld(roster, student, studentGrades, includeUnreviewed),
          ids);
    }
  }

  /**
   * Adds a student's row. It takes the last id that looks like an address, since a login may look
   * like one too.
   */
  private void add(GradeRow grade, Optional<String> whyWithheld, List<String> ids) {
    if (whyWithheld.isPresent()) {
      leftOut.add(grade.id(), grade.name(), whyWithheld.get());
      return;
    }
    String address = ids.stream().filter(RosterColumns::isEmail).reduce("", (first, last) -> last);
    if (address.isEmpty()) {
      withoutAddress.add(grade.id());
    }
    rows.add(
        List.of(
            grade.id(),
            grade.name(),
            address,
            Amounts.points(Objects.requireNonNull(grade.score())),
            Amounts.points(grade.maxScore()),
            feedbackOfId.apply(grade.id())));
  }
}
