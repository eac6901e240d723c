package nqgrade.queens;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import nqgrade.finding.Finding;
import nqgrade.text.Words;

/** Puts one wrong answer into words and a picture. */
final class WrongAnswer {
  private final Attempt attempt;
  private final Fault fault;
  private final int size;

  WrongAnswer(Attempt attempt) {
    this.attempt = attempt;
    this.fault = Objects.requireNonNull(attempt.fault());
    this.size = attempt.size();
  }

  /** One line that stands without a picture. */
  String summary() {
    String detail = fault == Fault.ATTACK ? ": " + attack() : "";
    return "input " + attempt.quoted() + ": " + reason() + detail + " [" + fault.code + "]";
  }

  Finding finding() {
    Finding finding =
        Finding.of(fault.code, "Input " + attempt.quoted() + ": " + reason() + ".")
            .withEvidence(List.of("you wrote: " + attempt.line().excerpt().stripTrailing()))
            .withInput(List.of(attempt.instance().toString()));
    boolean unsolvable = size <= Search.LARGEST_SIZE && Search.solve(attempt.instance()).isEmpty();
    finding =
        switch (fault) {
          case UNREADABLE ->
              finding.withAdvice(
                  "An answer is either whole numbers with spaces between them, or the words"
                      + " \"No solution\", with nothing else on the line.");
          case WRONG_COUNT -> unsolvable ? finding : finding.withAdvice(countAdvice());
          case OFF_BOARD -> finding.withAdvice("Columns and rows count from 1 to " + size + ".");
          case ATTACK -> withAttack(finding);
          case PIN_ABSENT -> withBoard(finding, board(), Set.of(), List.of());
          case FALSE_NO_SOLUTION -> withProof(finding);
        };
    return unsolvable
        ? finding.withAdvice("No board fits this input, so the right answer is \"No solution\".")
        : finding;
  }

  private String reason() {
    return switch (fault) {
      case UNREADABLE -> unreadable(((Line.Unreadable) attempt.line().content()).word());
      case WRONG_COUNT -> wrongCount(((Line.Numbers) attempt.line().content()).count());
      case OFF_BOARD ->
          "your queen at " + board().firstOffBoard(size).orElseThrow() + " is off the board";
      case ATTACK -> "two of your queens attack each other";
      case PIN_ABSENT -> "your board leaves out the given queen at " + attempt.pin();
      case FALSE_NO_SOLUTION -> "you wrote \"No solution\", but there is one";
    };
  }

  private String unreadable(String word) {
    if (word.isEmpty()) {
      return attempt.line().text().isEmpty()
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
    return ((Line.Numbers) attempt.line().content()).count() < 2L * size
        ? "Write the column and the row of every queen, the given one included, on one line."
        : "A line holds the queens of one board, each of them once, and nothing else.";
  }

  private Finding withAttack(Finding finding) {
    Attack attack = attack();
    Set<Square> offenders = Set.copyOf(List.of(attack.first(), attack.second()));
    return withBoard(finding, board(), offenders, List.of(attack.toString()));
  }

  private Finding withProof(Finding finding) {
    Placement proof = Search.solve(attempt.instance()).orElseThrow();
    return withBoard(
        finding.withEvidence(List.of("one right answer: " + proof.toString().strip())),
        proof,
        Set.of(),
        List.of("this board is a solution"));
  }

  private Finding withBoard(
      Finding finding, Placement board, Set<Square> offenders, List<String> legend) {
    return size <= Sketch.LARGEST_SIZE
        ? finding.withFigure(Sketch.of(size, board, attempt.pin(), offenders, legend))
        : finding.withEvidence(legend);
  }

  private Attack attack() {
    return board().attack(size).orElseThrow();
  }

  private Placement board() {
    return Objects.requireNonNull(attempt.fullBoard());
  }
}
