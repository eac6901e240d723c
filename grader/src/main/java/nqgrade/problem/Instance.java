package nqgrade.problem;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One line of input: a board's size and a square on it, counted from 1. Smaller ones sort first.
 */
public record Instance(int size, int column, int row) implements Comparable<Instance> {
  private static final Comparator<Instance> ORDER =
      Comparator.comparingInt(Instance::size)
          .thenComparingInt(Instance::column)
          .thenComparingInt(Instance::row);

  /** Reads what {@link #toString} wrote. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Instance of(String line) {
    int[] numbers = Arrays.stream(line.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    return new Instance(numbers[0], numbers[1], numbers[2]);
  }

  /** Every instance of one size, in order. */
  public static List<Instance> allOfSize(int size) {
    return IntStream.range(0, size * size)
        .mapToObj(i -> new Instance(size, i / size + 1, i % size + 1))
        .toList();
  }

  @Override
  public int compareTo(Instance other) {
    return ORDER.compare(this, other);
  }

  /** The line as it stands in an input file. */
  @JsonValue
  @Override
  public String toString() {
    return size + " " + column + " " + row;
  }
}
