package nqgrade.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;

/**
 * One thing that a program is asked: a line among many in an input file, or a whole input file.
 * Only the {@link Problem} that supplied it knows what it means. Cheaper cases sort first.
 */
public interface TestCase extends Comparable<TestCase> {
  /** How messages and records name it: the line itself, or the file's name. */
  String name();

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

  @Override
  default int compareTo(TestCase other) {
    return Arrays.compare(rank(), other.rank());
  }
}
