package nqgrade.grading.rubric;

import java.util.List;
import nqgrade.base.text.ShellCommand;
import nqgrade.grading.assessment.TierAssessment;
import nqgrade.grading.rules.WorkRule;

/**
 * Something that a rubric asks of a submission besides right answers, and what breaking it costs.
 */
public sealed interface Rule {
  String FILES = "files";
  String EXAMPLE = TierAssessment.EXAMPLE_RULE;
  String FORMAT = TierAssessment.FORMAT_RULE;

  /** Not a rule of any rubric, but forgiven like one: wrong capitals in a file's name. */
  String LETTER_CASE = "file-name-case";

  /** The rules that need no command or checks of the instructor's. */
  List<String> BUILT_IN =
      List.of(
          FILES,
          EXAMPLE,
          FORMAT,
          "example-files",
          "header",
          "readme-listing",
          "recursion",
          "no-recursion",
          "forbidden",
          "protected-code");

  String name();

  Consequence consequence();

  /** This rule, but costing nothing. */
  Rule asNote();

  /** One that the submission's files or compiled code decide. */
  record OnWork(String name, Consequence consequence, WorkRule test) implements Rule {
    @Override
    public Rule asNote() {
      return new OnWork(name, Consequence.NOTE, test);
    }
  }

  /** One that a command decides, in the sandbox and after the build. */
  record OnCommand(String name, Consequence consequence, ShellCommand command) implements Rule {
    @Override
    public Rule asNote() {
      return new OnCommand(name, Consequence.NOTE, command);
    }
  }

  /** One that the assessment decides, by the example run or by JUnit checks. */
  record OnRuns(String name, Consequence consequence) implements Rule {
    @Override
    public Rule asNote() {
      return new OnRuns(name, Consequence.NOTE);
    }
  }
}
