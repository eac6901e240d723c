package nqgrade.grading.checks.host;

import java.nio.file.Path;
import nqgrade.testing.Project;

/** A small assignment with JUnit checks, whose students write the body of {@code Calc.twice}. */
public final class CalcAssignment {
  private CalcAssignment() {}

  /** Writes rubric.yaml, a template that returns 0, a reference, and the class CalcChecks. */
  public static void write(Path folder, String runTime, String parts, String checkMembers) {
    Project.write(
        folder.resolve("rubric.yaml"),
        """
        format: 1
        title: Calc
        work: {landmark: Calc.java}
        material: {template: template, reference: reference}
        build: {command: javac Calc.java, produces: Calc.class}
        limits: {run-time: %s}
        checks: {sources: checks, parts: [%s]}
        %s
        """
            .formatted(runTime, parts, Project.QUICK_CHECKS));
    Project.write(
        folder.resolve("checks/CalcChecks.java"),
        "import org.junit.jupiter.api.*; @TestMethodOrder(MethodOrderer.MethodName.class)"
            + " class CalcChecks { "
            + checkMembers
            + " }");
    writeWork(folder.resolve("template"), "return 0;");
    writeWork(folder.resolve("reference"), "return 2 * n;");
  }

  public static void writeWork(Path folder, String body) {
    Project.write(
        folder.resolve("Calc.java"),
        "class Calc { static int twice(int n) throws Exception { " + body + " } }");
  }
}
