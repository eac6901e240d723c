package nqgrade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqgrade.intake.Course.ids;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import nqgrade.base.files.Trees;
import nqgrade.base.text.Warning;
import nqgrade.intake.Course.Taken;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays Moodle: makes a group assignment's download and worksheet, and takes them in. */
class MoodleGroupsTest {
  private static final String ENGLISH =
      "Identifier,Full name,Department,Status,Group,Grade,Maximum grade,Grade can be changed,"
          + "Last modified (submission),Last modified (grade)\n";
  private static final String GERMAN =
      "ID,Vollständiger Name,Abteilung,Status,Gruppe,Bewertung,Bestwertung,Änderbar,"
          + "Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)\n";

  enum State {
    SUBMITTED,
    /** The worksheet has a time, but the download has no files. */
    REOPENED,
    NOTHING
  }

  /** Its number is its place in the class, counted from 1, and so also some participant's. */
  record Team(String name, State state, List<String> members) {}

  @Property(seed = "1", tries = 150)
  @StatisticsReport(onFailureOnly = true)
  void nobodySilentlyGetsAnotherGroupsWork(
      @ForAll("classes") List<Team> teams, @ForAll boolean german, @ForAll boolean folders)
      throws IOException {
    Path base = Files.createTempDirectory("moodle");
    try {
      Course course = new Course(base);
      Intake intake = download(course, teams, german, folders);
      int participant = 0;
      for (Team team : teams) {
        boolean distinct = teams.stream().filter(other -> looksAlike(team, other)).count() == 1;
        for (int member = 0; member < team.members().size(); member++) {
          String id = String.valueOf(++participant);
          if (!ids(intake).contains(id)) {
            Statistics.collect("missing");
            assertThat(team.state()).as(id).isNotEqualTo(State.SUBMITTED);
            continue;
          }
          Taken taken = course.take(intake, id);
          Statistics.collect(taken.doubts().isEmpty() ? "graded" : "for review");
          if (taken.doubts().isEmpty() || distinct) {
            assertThat(taken.text("Makefile")).as(id).isEqualTo("team " + teams.indexOf(team));
            assertThat(taken.doubts()).as(id).isEmpty();
          }
        }
      }
      assertThat(ids(intake)).noneMatch(id -> id.contains("~"));
      Statistics.coverage(
          seen ->
              List.of("missing", "graded", "for review")
                  .forEach(outcome -> seen.check(outcome).count(count -> count > 20)));
    } finally {
      Trees.delete(base);
    }
  }

  /** Few pieces, so that names often become the same in a download. */
  @Provide
  Arbitrary<List<Team>> classes() {
    Arbitrary<String> marks =
        Arbitraries.of("_", " ", ".", "?", "*", "&", ":", "/", "'", "\"", "-", " > ")
            .list()
            .ofMaxSize(2)
            .map(pieces -> String.join("", pieces));
    Arbitrary<String> names =
        Combinators.combine(
                marks.injectNull(0.6), Arbitraries.of("Té", "組"), marks, Arbitraries.of("", "1"))
            .as((before, word, after, end) -> (before == null ? "" : before) + word + after + end);
    return Combinators.combine(
            names, Arbitraries.of(State.class), names.list().ofMinSize(1).ofMaxSize(2))
        .as(Team::new)
        .list()
        .uniqueElements(Team::name)
        .ofMinSize(2)
        .ofMaxSize(8);
  }

  @ParameterizedTest
  @CsvSource({"false, true", "true, false"})
  void groupsGetTheirOwnWorkWhateverTheirNames(boolean german, boolean folders, @TempDir Path base)
      throws IOException {
    List<String> names =
        List.of(".NET", ".?", "Who?", "Who", "R&D: \"x\"", "a > b", "A  B", "A B", "::", "Physics");
    Course course = new Course(base);

    Intake intake =
        download(
            course,
            names.stream().map(name -> new Team(name, State.SUBMITTED, List.of("Who"))).toList(),
            german,
            folders);

    assertThat(intake.warnings()).isEmpty();
    assertThat(ids(intake)).hasSameSizeAs(names);
    for (int team = 0; team < names.size(); team++) {
      Taken taken = course.take(intake, String.valueOf(team + 1));
      assertThat(taken.text("Makefile")).isEqualTo("team " + team);
      assertThat(taken.doubts()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"false", "true"})
  void ofTwoGroupsWithOneNameInTheDownloadTheOneThatHandedInGetsTheWork(
      boolean german, @TempDir Path base) throws IOException {
    Course course = new Course(base);

    Intake intake = download(course, twins(State.NOTHING), german, true);

    assertThat(ids(intake)).containsExactly("2");
    assertThat(course.take(intake, "2").doubts()).isEmpty();
    assertThat(intake.warnings()).isEmpty();
  }

  @Test
  void twoSuchGroupsThatBothHandedInNeedReview(@TempDir Path base) throws IOException {
    Course course = new Course(base);

    Intake intake = download(course, twins(State.SUBMITTED), false, true);

    assertThat(ids(intake)).containsExactly("1", "2");
    assertThat(course.take(intake, "1").doubts()).containsExactly("ambiguous-group");
    assertThat(course.take(intake, "2").receipt().doubts().get(0).message())
        .isEqualTo(
            "The name `Team 1` in Moodle's download fits more than one group, so the work that was"
                + " graded, `Team 1_2`, may be another group's.");
    assertThat(intake.warnings())
        .map(Warning::text)
        .singleElement()
        .asString()
        .contains("`Team 1` and `Team_1`");
  }

  @Test
  void workOfAGroupThatTheWorksheetShowsNoHandInForIsInDoubt(@TempDir Path base)
      throws IOException {
    Course course = new Course(base);
    course.files("Red_7_assignsubmission_file_Makefile", "._Red_7_assignsubmission_file_Makefile");

    Intake intake =
        course.openWithRoster(GERMAN + "Teilnehmer/in1,One,,Keine Abgabe -  - ,Red,,10,Ja,-,-");

    assertThat(ids(intake)).containsExactly("1");
    assertThat(course.take(intake, "1").doubts()).containsExactly("ambiguous-group");
  }

  @Test
  void underBlindMarkingTheNumberOfAnUnknownGroupIsNoParticipants(@TempDir Path base)
      throws IOException {
    Course course = new Course(base);
    course.files("Old name_1_assignsubmission_file/Makefile");

    Intake intake = course.openWithRoster("Identifier,Group,Grade\nParticipant 1,Red,\n");

    assertThat(ids(intake)).containsExactly("Old name_1");
  }

  private static List<Team> twins(State first) {
    return List.of(
        new Team("Team 1", first, List.of("Student One")),
        new Team("Team_1", State.SUBMITTED, List.of("Student Two")));
  }

  /** Groups whose names differ in a letter or a digit must always be told apart. */
  private static boolean looksAlike(Team one, Team other) {
    String marks = "[^\\p{L}\\d]";
    return one.name().replaceAll(marks, "").equals(other.name().replaceAll(marks, ""));
  }

  private static Intake download(Course course, List<Team> teams, boolean german, boolean folders)
      throws IOException {
    Map<String, byte[]> entries = new LinkedHashMap<>();
    List<String> lines = new ArrayList<>();
    for (Team team : teams) {
      int index = teams.indexOf(team);
      if (team.state() == State.SUBMITTED) {
        entries.put(
            "%s_%d_assignsubmission_file%sMakefile"
                .formatted(cleaned(team.name()), index + 1, folders ? "/" : "_"),
            ("team " + index).getBytes(UTF_8));
      }
      team.members().forEach(member -> lines.add(line(lines.size() + 1, member, team, german)));
    }
    if (!entries.isEmpty()) {
      course.file("download.zip", Course.zip(entries, UTF_8));
    }
    return course.openWithRoster((german ? GERMAN : ENGLISH) + String.join("\n", lines));
  }

  private static String line(int participant, String name, Team team, boolean german) {
    String status =
        switch (team.state()) {
          case SUBMITTED -> german ? "Zur Bewertung abgegeben" : "Submitted for grading";
          case REOPENED -> german ? "Erneut geöffnet" : "Reopened";
          case NOTHING -> german ? "Keine Abgabe" : "No submission";
        };
    String hour = team.state() == State.REOPENED ? "11:00" : "8:00";
    String time = (german ? "Freitag, 15. Januar 2027, %s" : "Friday, 15 January 2027, %s AM");
    return List.of(
            (german ? "Teilnehmer/in" : "Participant ") + participant,
            name,
            "Physics",
            status + " -  - ",
            team.name(),
            "",
            "10",
            german ? "Ja" : "Yes",
            team.state() == State.NOTHING ? "-" : time.formatted(hour),
            "-")
        .stream()
        .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
        .collect(Collectors.joining(","));
  }

  /** What Moodle 4.5 makes of a group's name, a character at a time. */
  private static String cleaned(String name) {
    return name.chars()
        .mapToObj(
            character ->
                switch (character) {
                  case '&' -> "amp;";
                  case '>' -> "gt;";
                  case '_' -> " ";
                  case '?', '*' -> "_";
                  case ':', '/', '\'', '"' -> "";
                  default -> Character.toString(character);
                })
        .collect(Collectors.joining());
  }
}
