package nqgrade.queens;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import nqgrade.finding.Finding;
import nqgrade.text.Printable;
import nqgrade.text.Words;
import org.jspecify.annotations.Nullable;

/** The format slips of one output file: the first case of each kind, and how many there were. */
final class Slips {
  private static final int WIDEST = 100;
  private static final int MOST_QUEENS_SHOWN = 100;

  private record First(long lineNumber, @Nullable Attempt attempt) {}

  private final Map<Slip, First> firsts = new EnumMap<>(Slip.class);
  private final Map<Slip, Long> counts = new EnumMap<>(Slip.class);

  /** Notes a slip that belongs to no answer. */
  void addInFile(Slip slip, long lineNumber) {
    add(slip, lineNumber, null);
  }

  /** Notes the slips of an answer. A line that cannot be read has worse faults, and no slips. */
  void addAll(Attempt attempt) {
    Line line = attempt.line();
    if (line.isReadable()) {
      for (Slip slip : line.slips()) {
        add(slip, line.number(), attempt);
      }
    }
    Placement board = attempt.fullBoard();
    if (attempt.isRight() && board != null && !board.isInColumnOrder()) {
      add(Slip.QUEEN_ORDER, line.number(), attempt);
    }
  }

  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (Map.Entry<Slip, First> entry : firsts.entrySet()) {
      findings.add(finding(entry.getKey(), entry.getValue()));
    }
    return findings;
  }

  private void add(Slip slip, long lineNumber, @Nullable Attempt attempt) {
    if (counts.merge(slip, 1L, Long::sum) == 1) {
      firsts.put(slip, new First(lineNumber, attempt));
    }
  }

  private Finding finding(Slip slip, First first) {
    Finding finding =
        Finding.of(slip.code, "Line " + first.lineNumber() + " of the output " + slip.fault + ".");
    Attempt attempt = first.attempt();
    if (attempt != null) {
      finding =
          finding
              .withEvidence(comparison(attempt))
              .withInput(List.of(attempt.instance().toString()));
    }
    long rest = counts.getOrDefault(slip, 1L) - 1;
    String more = rest == 0 ? "" : " The same goes for " + Words.count(rest, "more line") + ".";
    return finding.withAdvice(slip.advice + more);
  }

  /** The line as written above the line as required, with the invisible characters spelled out. */
  private static List<String> comparison(Attempt attempt) {
    Line line = attempt.line();
    String end = line.slips().contains(Slip.LINE_END) ? "\r" : "\n";
    String written = line.text() + (line.slips().contains(Slip.NO_FINAL_NEWLINE) ? "" : end);
    List<String> lines = new ArrayList<>(List.of("you wrote: " + visible(written)));
    Placement board = attempt.fullBoard();
    if (line.content() instanceof Line.NoSolution) {
      lines.add("format:    " + visible(Line.NO_SOLUTION + "\n"));
    } else if (board != null && board.count() <= MOST_QUEENS_SHOWN) {
      lines.add("format:    " + visible(board.inColumnOrder() + "\n"));
    }
    lines.add("(" + Queens.VISIBLE_SPACE + " marks a space, and \\n the end of a line)");
    return lines;
  }

  private static String visible(String text) {
    return Printable.line(text, WIDEST).replace(' ', Queens.VISIBLE_SPACE);
  }
}
