package nqgrade.base.finding;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * The catalogue of findings, grouped as in docs/reference/findings.md. Records store a code and
 * scripts read it, so constants are only ever added, and never renamed.
 */
public enum FindingCode {
  // Answers
  QUEENS_ATTACK("Two queens attack each other"),
  PIN_ABSENT("The board leaves out a given queen"),
  FALSE_NO_SOLUTION("\"No solution\" where there is one"),
  WRONG_QUEEN_COUNT("Too many or too few queens"),
  OFF_BOARD("A square off the board"),
  UNREADABLE_LINE("A line that is not an answer"),
  WRONG_OUTPUT("An output is not the expected one"),
  VALIDATOR_REJECTED("The validator rejects an output"),
  VALIDATOR_MESSAGE("Validator message"),
  HIDDEN_FAILURE("A hidden set is failed"),
  TOO_FEW_LINES("Too few lines of output"),
  TOO_MANY_LINES("Too many lines of output"),
  OUTPUT_MISSING("No output file is made"),
  OUTPUT_EMPTY("The output file is empty"),
  OUTPUT_NOT_A_FILE("The output is not an ordinary file"),
  EXAMPLE_FAILED("The example is not passed"),

  // Format slips
  FORMAT_LAST_SPACE("Format: no space after the last number"),
  FORMAT_SPACE_AFTER_NO_SOLUTION("Format: a space after \"No solution\""),
  FORMAT_SPACING("Format: a space too many or too few"),
  FORMAT_TAB("Format: a tab for a space"),
  FORMAT_LETTER_CASE("Format: wrong capital letters"),
  FORMAT_QUEEN_ORDER("Format: not listed by rising column"),
  FORMAT_LINE_END("Format: lines end in a carriage return"),
  FORMAT_FINAL_NEWLINE("Format: no newline at the end"),
  FORMAT_BLANK_LINE("Format: a blank line"),
  FORMAT_BYTE_ORDER_MARK("Format: a byte-order mark"),

  // Causes
  COLUMN_ROW_SWAPPED("Columns and rows mixed up"),
  COUNTED_FROM_ZERO("Answers counted from 0"),
  PIN_COUNTED_FROM_ZERO("The given queen is read as if counted from 0"),
  PIN_IGNORED("The same board, whatever the given queen"),
  FIRST_PIN_ONLY("Only the first given queen is used"),
  DIRECTION_UNCHECKED("One direction of attack is not checked"),
  NO_BACKTRACKING("The search does not recover from a dead end"),
  MARK_NOT_UNDONE("A queen that is taken back leaves squares marked"),
  SLOPE_ROUNDED("The test for a diagonal divides in whole numbers"),
  LAST_QUEEN_MISSING("The last column or row gets no queen"),
  TIME_GROWS_FAST("The time grows too fast with the size"),
  TIME_SPENT_AT("A slow program, and where its time goes"),
  FIRST_COLUMN_ONLY("Right only for given queens in the first column"),
  FAILS_BY_PIN("Wrong only for given queens in one place"),
  FAILS_BY_SIZE("Wrong only at some sizes"),
  FAILS_WITH_SEVERAL_PINS("Wrong only with several given queens"),
  FAILS_WITHOUT_SOLUTION("Wrong only where there is no solution"),
  FAILS_BY_SOLUTION("Wrong only where the solution is of some kind"),
  ANSWERS_ON_ONE_LINE("Several answers on one line"),
  ANSWER_ON_SEVERAL_LINES("One answer spread over several lines"),
  DEPENDS_ON_EARLIER_LINES("Earlier inputs affect later answers"),
  FIRST_LINE_ONLY("Only the first input is answered"),
  LAST_LINE_LOST("The last answer is missing"),
  NO_ANSWER("An input gets no answer"),
  LAST_ANSWER_ONLY("Only the last answer is kept"),
  STOPS_ANSWERING("The program stops answering after one input"),
  SAME_OUTPUT("The same output, whatever the input"),
  WRITER_NOT_CLOSED("The output is cut short, as if never closed"),
  ANSWERS_ON_CONSOLE("Answers printed on the screen, not to the file"),
  FIXED_OUTPUT_NAME("The output file's name is ignored"),
  READS_STDIN("The program waits for the keyboard"),
  READS_PAST_END("The program reads past the end of its input"),
  ANSWERS_ON_STDERR("Answers printed to standard error"),
  PROMPT_IN_OUTPUT("A prompt is part of the output"),
  CRASH_PLACE("Where a C or C++ program crashes"),
  COMPILER_WARNING("The compiler warned of a likely cause"),
  FAULTY_LINE("One line is the likely cause"),
  SEARCH_DOES_NEEDLESS_WORK("The search does needless work"),
  NO_LINE_FOUND("No single line was found to be the cause"),

  // Build and runs
  BUILD_FAILED("The build fails"),
  BUILD_TIMED_OUT("The build runs out of time"),
  BUILD_EXIT_STATUS("The build works, but ends with an error"),
  EXIT_STATUS("Right answers, then a failing exit status"),
  WRONG_EXIT_STATUS("Wrong exit status"),
  CRASHED_AFTER_OUTPUT("Crashed after output"),
  SANITIZER_REPORT("Sanitizer report"),
  FILE_NAME_CASE("Wrong capitals in a file name"),
  JAVA_TOO_NEW("Java too new"),
  CRASHED("The program crashes"),
  STACK_OVERFLOW("The stack overflows"),
  OUT_OF_MEMORY("The program runs out of memory"),
  NO_MAIN_CLASS("The jar names no main class"),
  MAIN_CLASS_NOT_FOUND("The jar's main class cannot be started"),
  CLASS_NOT_IN_JAR("A class is left out of the jar"),
  TIMED_OUT("The program runs out of time"),
  NEVER_ENDS("Right answers, but the program never ends"),
  MEMORY_LIMIT("Too much memory used"),
  PROCESS_LIMIT("Too many processes or threads"),
  FILE_SIZE_LIMIT("A file written is too large"),
  DISK_LIMIT("Too much written to disk"),
  BUDGET_SPENT("Too slow to try every optional input"),
  UNGRADED_FAILURE("Fails on inputs that are not graded"),
  DIAGNOSIS_FAILED("Diagnosis failed"),

  // JUnit checks
  CHECK_FAILED("A check fails"),
  CHECK_TIMED_OUT("A check runs out of time"),
  CHECK_NOT_REPORTED("A check never gives a result"),
  CHECKS_NOT_COMPILED("The checks do not compile with the code"),
  PACKAGE_LINE("A class is in the wrong package"),
  OWN_TESTS_LEFT_OUT("The student's own tests do not compile"),
  RULE_CHECK_FAILED("A check that a rule needs fails"),

  // Files and sources
  FILE_MISSING("A required file is missing"),
  FILE_MISNAMED("A required file has the wrong name"),
  HEADER_MISSING("A file has no opening comment"),
  HEADER_INCOMPLETE("A file's opening comment is incomplete"),
  HEADER_UNFILLED("A file's opening comment is not filled in"),
  README_INCOMPLETE("The README does not list every file"),
  RECURSION_MISSING("No recursive method"),
  RECURSION_FOUND("Recursion found"),
  RECURSION_POSSIBLE("Recursion possible"),
  FORBIDDEN_CLASS("Forbidden class"),
  FORBIDDEN_CLASS_POSSIBLE("Forbidden class possible"),
  RULE_COMMAND_FAILED("The command of a rule fails"),
  RULE_NOT_CHECKED("Rule not checked"),
  PROTECTED_CODE_CHANGED("Protected code was changed"),
  SOURCE_TOO_LARGE("A source file is too large to compare"),

  // Hand-ins
  HAND_IN_UNREADABLE("Hand in unreadable"),
  HAND_IN_TOO_LARGE("Hand in too large"),
  ARCHIVE_ESCAPES("Archive escapes"),
  AMBIGUOUS_WORK("Ambiguous work"),
  OTHER_ASSIGNMENT("Other assignment"),
  UNKNOWN_COMMIT("Unknown commit"),
  NO_COMMIT_GIVEN("No commit given"),
  SHARED_REPOSITORY("Shared repository"),
  SAME_ID("Same id"),
  NO_FILES_UPLOADED("No files uploaded"),
  METADATA_UNREADABLE("Metadata unreadable"),
  NOT_SUBMITTED("Not submitted for grading"),
  DEFAULT_GROUP("One hand-in is shared by all who are in no group"),
  AMBIGUOUS_GROUP("Ambiguous group"),
  NAME_DIFFERS("The roster has another name for the hand-in's number"),
  SUBMISSION_GONE("Submission gone"),
  NOTHING_TO_GRADE("Nothing to grade"),
  LATE("Handed in late"),
  SEVERAL_COMMITS("Several commits"),
  SEVERAL_ATTEMPTS("Handed in more than once"),
  TEMPLATE_SKIPPED("The untouched template lies beside the work"),
  OTHER_WORK("The hand-in holds another version of the work"),
  COMMIT_UNREADABLE("The last commit cannot be read"),
  FILE_RENAMED("A file was renamed by the platform"),
  LINK_LEFT_OUT("A link was left out"),
  SUBMODULE_LEFT_OUT("A repository inside the work was left out"),
  FILE_LEFT_OUT("A file was left out"),
  GIT_UNTRACKED("Git untracked"),
  GIT_IGNORED("Git ignored"),
  GIT_UNCOMMITTED("Git uncommitted"),
  GIT_UNPUSHED("Git unpushed"),
  GIT_NAME_DIFFERS("Git name differs");

  private final String title;

  FindingCode(String title) {
    this.title = title;
  }

  /** What the report calls it when it counts a class's mistakes. */
  public String title() {
    return title;
  }

  /** Whether it tells of a failed run, without telling which part of the code caused that. */
  public boolean isSymptom() {
    return switch (this) {
      case QUEENS_ATTACK,
          PIN_ABSENT,
          FALSE_NO_SOLUTION,
          WRONG_QUEEN_COUNT,
          OFF_BOARD,
          WRONG_OUTPUT,
          VALIDATOR_REJECTED,
          TOO_FEW_LINES,
          TOO_MANY_LINES,
          CRASHED,
          STACK_OVERFLOW,
          TIMED_OUT ->
          true;
      default -> false;
    };
  }

  /** Whether it says which inputs fail and which pass, and so holds only if all were answered. */
  public boolean isPattern() {
    return switch (this) {
      case FAILS_BY_PIN,
          FAILS_BY_SIZE,
          FAILS_WITH_SEVERAL_PINS,
          FAILS_WITHOUT_SOLUTION,
          FAILS_BY_SOLUTION ->
          true;
      default -> false;
    };
  }

  /** As it is stored and shown, such as "too-few-lines". */
  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
