package nqgrade.problems.queens.output;

import nqgrade.base.finding.FindingCode;
import nqgrade.problems.ProgramStyle;

/** The ways in which output can differ from the required format and still be read. */
@SuppressWarnings("ImmutableEnumChecker") // Its lambdas hold no state.
enum FormatSlip {
  NO_LAST_SPACE(
      FindingCode.FORMAT_LAST_SPACE,
      "has no space after its last number",
      style -> "Write a space after every number, the last one too."),
  SPACE_AFTER_NO_SOLUTION(
      FindingCode.FORMAT_SPACE_AFTER_NO_SOLUTION,
      "has a space after \"No solution\"",
      style -> "End that line right after the word \"solution\"."),
  SPACING(
      FindingCode.FORMAT_SPACING,
      "has a space too many or too few",
      style ->
          "Write exactly one space after each number and after \"No\", and none to start a line."),
  TAB(
      FindingCode.FORMAT_TAB,
      "has a tab (\\t) in it",
      style -> "Write one space instead of each tab."),
  LETTER_CASE(
      FindingCode.FORMAT_LETTER_CASE,
      "has the wrong capital letters",
      style -> "Write \"No solution\": a capital N, and all the rest in small letters."),
  QUEEN_ORDER(
      FindingCode.FORMAT_QUEEN_ORDER,
      "does not list the queens by rising column",
      style -> "Write the queen of column 1 first, then that of column 2, and so on."),
  LINE_END(
      FindingCode.FORMAT_LINE_END,
      "ends with a carriage return (\\r) instead of a newline (\\n)",
      style -> style.ifJava("End each line with println or \"\\n\".")),
  NO_FINAL_NEWLINE(
      FindingCode.FORMAT_FINAL_NEWLINE,
      "is the last, and has no newline (\\n) at its end",
      style -> style.ifJava("End every line with println or \"\\n\", the last one too.")),
  BLANK_LINE(
      FindingCode.FORMAT_BLANK_LINE,
      "is blank",
      style -> "Write one line for each line of input, and no empty ones between or after them."),
  BYTE_ORDER_MARK(
      FindingCode.FORMAT_BYTE_ORDER_MARK,
      "starts with an invisible byte-order mark (\\ufeff)",
      style ->
          style.ifJava("Write plain text from Java, not UTF-16. ")
              + "Notepad and PowerShell's > can add this mark.");

  /** What to do about a slip. */
  interface Advice {
    String wordedFor(ProgramStyle style);
  }

  final FindingCode code;
  final String fault;
  final Advice advice;

  FormatSlip(FindingCode code, String fault, Advice advice) {
    this.code = code;
    this.fault = fault;
    this.advice = advice;
  }
}
