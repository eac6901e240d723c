package nqgrade.problems.queens.output;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Words;
import nqgrade.problems.ProgramStyle;
import nqgrade.problems.queens.board.Placement;
import org.jspecify.annotations.Nullable;

/** The format slips of one output file: the first case of each kind, and how many there were. */
final class FormatSlipTally {
  private static final int WIDEST = 100;
  private static final int MOST_QUEENS_SHOWN = 100;

  private record First(long lineNumber, @Nullable JudgedLine answer) {}

  private final Map<FormatSlip, First> firsts = new EnumMap<>(FormatSlip.class);
  private final Map<FormatSlip, Long> counts = new EnumMap<>(FormatSlip.class);

  /** Notes a slip that belongs to no answer. */
  void addInFile(FormatSlip slip, long lineNumber) {
    add(slip, lineNumber, null);
  }

  /** Notes the slips of an answer. A line that cannot be read has worse faults, and no slips. */
  void addAll(JudgedLine answer) {
    OutputLine line = answer.line();
    if (line.isReadable()) {
      for (FormatSlip slip : line.slips()) {
        add(slip, line.number(), answer);
      }
    }
    Placement board = answer.fullBoard();
    if (answer.isRight() && board != null && !board.isInColumnOrder()) {
      add(FormatSlip.QUEEN_ORDER, line.number(), answer);
    }
  }

  List<Finding> findings(ProgramStyle style) {
    return firsts.entrySet().stream()
        .map(first -> finding(first.getKey(), first.getValue(), style))
        .toList();
  }

  private void add(FormatSlip slip, long lineNumber, @Nullable JudgedLine answer) {
    if (counts.merge(slip, 1L, Long::sum) == 1) {
      firsts.put(slip, new First(lineNumber, answer));
    }
  }

  private Finding finding(FormatSlip slip, First first, ProgramStyle style) {
    Finding finding =
        Finding.of(slip.code, "Line " + first.lineNumber() + " of the output " + slip.fault + ".");
    JudgedLine answer = first.answer();
    if (answer != null) {
      finding =
          finding
              .withEvidence(comparison(answer, slip))
              .withInput(List.of(answer.puzzle().toString()));
    }
    long rest = counts.getOrDefault(slip, 1L) - 1;
    String more = rest == 0 ? "" : "The same goes for " + Words.count(rest, "more line") + ".";
    return finding.withAdvice(slip.advice.wordedFor(style), more);
  }

  /** The line as written above the line as required, with the invisible characters spelled out. */
  private static List<String> comparison(JudgedLine answer, FormatSlip slip) {
    boolean spacing =
        !Set.of(
                FormatSlip.LETTER_CASE,
                FormatSlip.QUEEN_ORDER,
                FormatSlip.LINE_END,
                FormatSlip.NO_FINAL_NEWLINE)
            .contains(slip);
    UnaryOperator<String> visible =
        text -> Printable.line(text, WIDEST).replace(' ', spacing ? Printable.VISIBLE_SPACE : ' ');
    OutputLine line = answer.line();
    String end = line.slips().contains(FormatSlip.LINE_END) ? "\r" : "\n";
    String written = line.text() + (line.slips().contains(FormatSlip.NO_FINAL_NEWLINE) ? "" : end);
    List<String> lines = new ArrayList<>(List.of("you wrote: " + visible.apply(written)));
    Placement board = answer.fullBoard();
    if (line.content() instanceof OutputLine.NoSolution) {
      lines.add("format:    " + visible.apply(OutputLine.NO_SOLUTION + "\n"));
    } else if (board != null && board.count() <= MOST_QUEENS_SHOWN) {
      lines.add("format:    " + visible.apply(board.inColumnOrder() + "\n"));
    }
    lines.add(
        spacing
            ? "(" + Printable.VISIBLE_SPACE + " marks a space, and \\n the end of a line)"
            : "(\\n marks the end of a line)");
    return lines;
  }
}
