package nqgrade.problems;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * One thing that a program is asked: a line among many in an input file, or a whole input file.
 * Only the {@link Problem} that supplied it knows what it means. Cheaper cases sort first.
 */
public interface TestCase extends Comparable<TestCase> {
  /** Messages cut a longer name short. */
  int LONGEST_NAME_SHOWN = 200;

  /** How messages and records name it: the line itself, or the file's name. */
  String name();

  /** The names of some cases, which for lines are the lines of their input file. */
  static List<String> names(List<TestCase> cases) {
    return cases.stream().map(TestCase::name).toList();
  }

  /** Numbers that order the cases of a problem from cheap to costly, the most telling first. */
  int[] rank();

  /** Cases of one size cost about the same to solve. */
  default int size() {
    return rank()[0];
  }

  /** Its part of an input file. */
  default byte[] input() throws IOException {
    return (name() + "\n").getBytes(UTF_8);
  }

  /** What a program gets for it in place of {@code {args}}. */
  default List<String> arguments() {
    return List.of();
  }

  /** The status with which a run on it must end, if the instructor named one for it. */
  default OptionalInt exitStatus() {
    return OptionalInt.empty();
  }

  @Override
  default int compareTo(TestCase other) {
    return Arrays.compare(rank(), other.rank());
  }
}
