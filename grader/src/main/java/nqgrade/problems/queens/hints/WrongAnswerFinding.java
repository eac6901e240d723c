package nqgrade.problems.queens.hints;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.Words;
import nqgrade.problems.queens.board.Attack;
import nqgrade.problems.queens.board.BoardFigure;
import nqgrade.problems.queens.board.Placement;
import nqgrade.problems.queens.board.SolutionSearch;
import nqgrade.problems.queens.board.Square;
import nqgrade.problems.queens.output.AnswerFault;
import nqgrade.problems.queens.output.JudgedLine;
import nqgrade.problems.queens.output.OutputLine;

/** Puts one wrong answer into words and a picture. */
public final class WrongAnswerFinding {
  private final JudgedLine answer;
  private final AnswerFault fault;
  private final int size;

  public WrongAnswerFinding(JudgedLine answer) {
    this.answer = answer;
    this.fault = Objects.requireNonNull(answer.fault());
    this.size = answer.size();
  }

  /** One line that stands without a picture. */
  public String summary() {
    String detail = fault == AnswerFault.ATTACK ? ": " + attack() : "";
    return "input " + answer.quoted() + ": " + reason() + detail + " [" + fault.code + "]";
  }

  /** {@code drawn} says whether it may have a picture. */
  Finding finding(boolean drawn) {
    Finding finding =
        Finding.of(fault.code, "Input " + answer.quoted() + ": " + reason() + ".")
            .withEvidence(List.of("you wrote: " + answer.line().excerpt().stripTrailing()))
            .withInput(answer.inputToTry());
    boolean unsolvable = SolutionSearch.provesUnsolvable(answer.puzzle());
    finding =
        switch (fault) {
          case UNREADABLE ->
              finding.withAdvice(
                  "An answer is either whole numbers with spaces between them, or the words"
                      + " \"No solution\", with nothing else on the line.");
          case WRONG_COUNT -> unsolvable ? finding : finding.withAdvice(countAdvice());
          case OFF_BOARD ->
              finding.withAdvice(
                  "Columns and rows count from 1 to " + size + ".",
                  board().queens().filter(queen -> queen.row() == 0).count() == 1
                      ? "A 0 is also what an array holds for a column that has no queen."
                      : "");
          case ATTACK -> withAttack(finding, drawn);
          case PIN_ABSENT -> drawn ? withBoard(finding, board(), Set.of(), List.of()) : finding;
          case FALSE_NO_SOLUTION -> withProof(finding, drawn);
        };
    return unsolvable ? finding.withAdvice(whyUnsolvable()) : finding;
  }

  private String whyUnsolvable() {
    return answer
            .puzzle()
            .attackAmongPins()
            .map(attack -> "The given queens " + attack)
            .orElse("No board fits this input")
        + ", so the right answer is \"No solution\".";
  }

  private String reason() {
    return switch (fault) {
      case UNREADABLE -> unreadable(((OutputLine.Unreadable) answer.line().content()).word());
      case WRONG_COUNT -> wrongCount(((OutputLine.Numbers) answer.line().content()).count());
      case OFF_BOARD ->
          "your queen at " + board().firstOffBoard(size).orElseThrow() + " is off the board";
      case ATTACK -> "two of your queens attack each other";
      case PIN_ABSENT -> leftOut(answer.missingPins());
      case FALSE_NO_SOLUTION -> "you wrote \"No solution\", but there is one";
    };
  }

  private static String leftOut(List<Square> missing) {
    return "your board leaves out the given queen at "
        + missing.get(0)
        + (missing.size() == 1 ? "" : ", and " + (missing.size() - 1) + " more");
  }

  private String unreadable(String word) {
    if (word.isEmpty()) {
      return answer.line().text().isEmpty()
          ? "there are megabytes of blank space where the answer should be"
          : "your line is far too long to be an answer";
    }
    if (word.matches("[+-]?\\d+")) {
      return "\"" + word + "\" has a sign or a leading zero that does not belong there";
    }
    // Decoding turns bytes that are no UTF-8 into the replacement character.
    if (word.chars().anyMatch(character -> character == 0 || character == '\uFFFD')) {
      return "your line holds bytes that are not plain text";
    }
    OptionalInt foreign = word.chars().filter(character -> character > '~').findFirst();
    if (foreign.isPresent()) {
      return "your line holds the character U+%04X, which is no plain digit, letter or space"
          .formatted(foreign.getAsInt());
    }
    return "your line is neither a list of numbers nor exactly \"No solution\"";
  }

  private String wrongCount(long numbers) {
    return numbers % 2 == 0
        ? "your board has " + Words.count(numbers / 2, "queen") + ", but it needs " + size
        : "your line has %s, but it needs %s: a column and a row for each queen"
            .formatted(Words.count(numbers, "number"), 2L * size);
  }

  private String countAdvice() {
    return ((OutputLine.Numbers) answer.line().content()).count() < 2L * size
        ? "Write the column and the row of every queen, the given %s included, on one line."
            .formatted(answer.puzzle().hasSeveralPins() ? "ones" : "one")
        : "A line holds the queens of one board, each of them once, and nothing else.";
  }

  private Finding withAttack(Finding finding, boolean drawn) {
    Attack attack = attack();
    Set<Square> offenders = Set.copyOf(List.of(attack.first(), attack.second()));
    List<String> legend = List.of(attack.toString());
    return drawn ? withBoard(finding, board(), offenders, legend) : finding.withEvidence(legend);
  }

  private Finding withProof(Finding finding, boolean drawn) {
    Placement proof = SolutionSearch.solve(answer.puzzle()).orElseThrow();
    Finding proved = finding.withEvidence(List.of("one right answer: " + proof.toString().strip()));
    return drawn ? withBoard(proved, proof, Set.of(), List.of("this board is a solution")) : proved;
  }

  private Finding withBoard(
      Finding finding, Placement board, Set<Square> offenders, List<String> legend) {
    return size <= BoardFigure.LARGEST_SIZE
        ? finding.withFigure(BoardFigure.of(size, board, answer.puzzle().pins(), offenders, legend))
        : finding.withEvidence(legend);
  }

  /** An attack between two given queens comes first, as no search could have avoided it. */
  private Attack attack() {
    return answer
        .puzzle()
        .attackAmongPins()
        .filter(given -> board().holds(given.first()) && board().holds(given.second()))
        .or(() -> board().attack(size))
        .orElseThrow();
  }

  private Placement board() {
    return Objects.requireNonNull(answer.fullBoard());
  }
}
