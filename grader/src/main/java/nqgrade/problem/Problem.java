package nqgrade.problem;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Predicate;
import nqgrade.files.YamlValue;
import nqgrade.finding.Finding;
import nqgrade.text.Words;

/**
 * What an assignment asks programs to compute. It supplies the test cases, judges the answers and
 * explains the wrong ones. Every method is safe to call from several threads.
 */
public interface Problem {
  /** The keys that it reads in a rubric's set, besides {@code file}. */
  List<String> setKeys();

  /** The keys that it reads in a rubric's tier. */
  List<String> tierKeys();

  /** The cases of an input file that a rubric names at {@code place}; there is at least one. */
  List<TestCase> readCases(YamlValue place, Path input);

  /** The cases that the keys of a set without a file ask for. */
  List<TestCase> generateCases(YamlValue set);

  /** The cases that the keys of a tier take in. */
  Predicate<TestCase> readTier(YamlValue tier);

  /** Judges the output for one input file in bounded memory, whatever it holds. */
  JudgedOutput judge(List<TestCase> cases, InputStream output) throws IOException;

  /**
   * Explains the wrong ones among all the answers that one program gave: for each kind of fault its
   * smallest case and a count of the rest, then each cause or pattern that the answers prove.
   * Missing answers are the caller's to explain; here they only make each count a lower bound.
   */
  List<Finding> explain(List<Answer> answers);

  /** Some cases in a few words, such as "34 inputs of sizes 7 to 10". */
  default String describe(List<TestCase> cases) {
    return Words.count(cases.size(), "input");
  }

  /** A sentence on how far a slow program got, given a case that it finished and one it did not. */
  default Optional<String> describeProgress(TestCase largestFinished, TestCase unfinished) {
    return Optional.empty();
  }

  /** What a program most likely keeps its work in, for advice on state that is not reset. */
  default String usualState() {
    return "an array";
  }

  /** For each size, a string of {@link CaseStatus} marks that the report can draw; or none. */
  default SortedMap<Integer, String> resultMaps(List<Answer> answers) {
    return Collections.emptySortedMap();
  }

  /** Whether exactly one answer is right, so that students can compare outputs as text. */
  default boolean hasOneAnswer(TestCase testCase) {
    return true;
  }

  /** Whether a program that is written only for some cases can be expected to solve one more. */
  default boolean isWithinReach(TestCase extra, List<TestCase> cases) {
    return true;
  }
}
