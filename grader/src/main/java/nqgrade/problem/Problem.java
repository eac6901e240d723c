package nqgrade.problem;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import nqgrade.finding.Finding;

/** All that the grader asks of the puzzle. Every method is safe to call from several threads. */
public interface Problem {
  /** The largest size whose every answer can be judged. */
  int largestSize();

  /** Reads an input file as people type it; a bad line is an InputException with its number. */
  List<Instance> readInstances(Path file);

  /** Whether exactly one line is a right answer, so that outputs can be compared as text. */
  boolean hasOneAnswer(Instance instance);

  /** Judges an output file in bounded memory, whatever it holds. */
  Reading judge(List<Instance> instances, InputStream output) throws IOException;

  /**
   * Explains the wrong ones among all the answers that one program gave: for each kind of fault its
   * smallest case and a count of the rest, then each cause or pattern that the answers prove.
   * Missing answers are the caller's to explain; here they only make each count a lower bound.
   */
  List<Finding> explain(List<Answer> answers);
}
