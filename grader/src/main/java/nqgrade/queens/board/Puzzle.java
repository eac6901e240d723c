package nqgrade.queens.board;

import java.util.List;
import java.util.stream.IntStream;
import nqgrade.problem.TestCase;

/** One line of input: a board's size, and the square of the given queen, counted from 1. */
public record Puzzle(int size, int column, int row) implements TestCase {
  /** The puzzle that a test case of the queens problem is. */
  public static Puzzle of(TestCase testCase) {
    return (Puzzle) testCase;
  }

  /** Every puzzle of one size, column by column. */
  public static List<Puzzle> allOfSize(int size) {
    return IntStream.range(0, size * size)
        .mapToObj(i -> new Puzzle(size, i / size + 1, i % size + 1))
        .toList();
  }

  /** The line as it stands in an input file. */
  @Override
  public String name() {
    return size + " " + column + " " + row;
  }

  @Override
  public int[] rank() {
    return new int[] {size, column, row};
  }

  @Override
  public String toString() {
    return name();
  }
}
