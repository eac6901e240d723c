package nqgrade.problems;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;
import nqgrade.base.files.YamlValue;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.Words;
import nqgrade.sandbox.Sandbox;

/**
 * What an assignment asks programs to compute. It supplies the test cases, judges the answers and
 * explains the wrong ones. Every method is safe to call from several threads.
 */
public interface Problem {
  /** What a problem does with the instructor's expected outputs. */
  enum Expected {
    UNUSED,
    OPTIONAL,
    REQUIRED,
    /** Required, but they say what to look for, so no program's output can replace them. */
    WRITTEN_BY_HAND
  }

  Expected expected();

  /** Whether a whole input file is one case. Otherwise each line is one, with a line of answer. */
  default boolean takesWholeFiles() {
    return false;
  }

  /** Whether these cases may be asked alone and in any order, for the same answers. */
  default boolean areIndependentLines(List<TestCase> cases) {
    return !takesWholeFiles();
  }

  /** The keys of a set that it generates cases from; none if all its cases come from files. */
  default List<String> setKeys() {
    return List.of();
  }

  /** The keys that it reads in a rubric's tier. */
  default List<String> tierKeys() {
    return List.of();
  }

  /** The cases of an input file; there is at least one. */
  List<TestCase> readCases(FilePair pair);

  /** The cases that the keys of a set without files ask for. */
  default List<TestCase> generateCases(YamlValue set) {
    throw set.error("set `" + set.key() + "` needs a `file` or a `folder`");
  }

  /** The cases that the keys of a tier take in. */
  default Predicate<TestCase> readTier(YamlValue tier) {
    return testCase -> true;
  }

  /** The problem ready to judge a whole class, in which one run may take {@code runTime}. */
  default Problem prepare(Sandbox sandbox, Duration runTime) throws IOException {
    return this;
  }

  /** The problem with its findings worded for a program of this style. */
  default Problem wordedFor(ProgramStyle style) {
    return this;
  }

  /** What the page in the students' kit says about it, in Markdown. */
  default String guide() throws IOException {
    return "";
  }

  /** Judges the output for one input file in bounded memory, whatever it holds. */
  JudgedOutput judge(List<TestCase> cases, InputStream output) throws IOException;

  /**
   * Explains the wrong ones among all the answers that one program gave: for each kind of fault its
   * smallest case and a count of the rest, then each cause or pattern that the answers prove.
   * Missing answers are the caller's to explain; here they only make each count a lower bound.
   */
  default List<Finding> explain(List<Answer> answers) {
    return List.of();
  }

  /**
   * Cases that are like this one but smaller, the smallest first, for making a failure simpler.
   * Each is one that a program for the {@code asked} cases should solve too.
   */
  default List<TestCase> smallerThan(TestCase testCase, List<TestCase> asked) {
    return List.of();
  }

  /**
   * What it proves of a program that its recursive method was called so often for one case, if no
   * sound search could need that many calls.
   */
  default Optional<Finding> explainCalls(TestCase testCase, String method, long calls) {
    return Optional.empty();
  }

  /**
   * A cause that shows in which inputs fail, whether by a wrong answer or by a crash.
   *
   * @param right the inputs that a program answered rightly
   * @param failed those that it answered wrongly, or on which it crashed when it got nothing else
   */
  default Optional<Finding> explainDivide(Set<TestCase> right, Set<TestCase> failed) {
    return Optional.empty();
  }

  /** Advice for a case that is so small that no slow search explains a time-out on it. */
  default Optional<String> explainEndless(TestCase unfinished) {
    return Optional.empty();
  }

  /** Some cases in a few words, such as "34 inputs of sizes 7 to 10". */
  default String describe(List<TestCase> cases) {
    return Words.count(cases.size(), "input");
  }

  /** A sentence on how far a slow program got, given a case that it finished and one it did not. */
  default Optional<String> describeProgress(TestCase largestFinished, TestCase unfinished) {
    return Optional.empty();
  }

  /** Inputs like this one in every size up to its own, if the problem can make them. */
  default Optional<Growth> growthTowards(TestCase slow) {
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
