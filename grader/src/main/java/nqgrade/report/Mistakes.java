package nqgrade.report;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.function.Function;
import nqgrade.files.Installation;
import nqgrade.finding.Finding;
import nqgrade.scoring.Marking;

/**
 * Who made each kind of mistake, the commonest first.
 *
 * @param costly the findings behind lost points, by code
 * @param notes the findings that cost nothing, by code
 * @param checks the JUnit checks that were not passed, by name
 */
public record Mistakes(List<Cohort> costly, List<Cohort> notes, List<Cohort> checks) {
  static Mistakes of(List<StudentPage> students) throws IOException {
    Properties names = new Properties();
    names.load(new StringReader(Installation.resource("report/mistakes.properties")));
    return new Mistakes(
        byCode(students, Marking::costlyFindings, names),
        byCode(students, Marking::freeFindings, names),
        Cohort.commonestFirst(
            students,
            student ->
                student.failedChecks().stream().map(result -> result.check().name()).toList()));
  }

  private static List<Cohort> byCode(
      List<StudentPage> students, Function<Marking, List<Finding>> findings, Properties names) {
    return Cohort.commonestFirst(
        students,
        student -> {
          Marking marking = student.grade().marking();
          return marking == null
              ? List.of()
              : findings.apply(marking).stream().map(each -> name(each.code(), names)).toList();
        });
  }

  /** A code with no name of its own is read as words: "pin-absent" as "Pin absent". */
  private static String name(String code, Properties names) {
    String name = names.getProperty(code);
    return name != null
        ? name
        : code.substring(0, 1).toUpperCase(Locale.ROOT) + code.substring(1).replace('-', ' ');
  }
}
