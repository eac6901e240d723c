package nqgrade.problems.queens;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import nqgrade.base.files.Installation;
import nqgrade.base.files.YamlValue;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.Words;
import nqgrade.problems.Answer;
import nqgrade.problems.CaseStatus;
import nqgrade.problems.FilePair;
import nqgrade.problems.Growth;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.Problem;
import nqgrade.problems.ProgramStyle;
import nqgrade.problems.TestCase;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.board.SolutionSearch;
import nqgrade.problems.queens.board.Square;
import nqgrade.problems.queens.hints.TwoDigitSizes;
import nqgrade.problems.queens.hints.WrongAnswerExplainer;
import nqgrade.problems.queens.output.AnswerReader;
import nqgrade.problems.queens.output.AnswerValidator;
import nqgrade.problems.queens.output.JudgedLine;
import nqgrade.problems.queens.output.OutputLine;
import org.apache.commons.lang3.ObjectUtils;

/** N queens with some queens given. Boards are verified, never compared with a model answer. */
public final class QueensProblem implements Problem {
  private static final List<String> FILTER_KEYS = List.of("sizes", "columns", "rows", "pins");

  /** An output shorter than this is held in memory, so that it can be read a second time. */
  private static final int HELD_BYTES = 1 << 20;

  private final AnswerValidator validator;
  private final ProgramStyle style;

  public QueensProblem() {
    this(new AnswerValidator(), ProgramStyle.JAVA_WITH_FILES);
  }

  private QueensProblem(AnswerValidator validator, ProgramStyle style) {
    this.validator = validator;
    this.style = style;
  }

  @Override
  public Problem wordedFor(ProgramStyle other) {
    return new QueensProblem(validator, other);
  }

  @Override
  public List<String> setKeys() {
    return FILTER_KEYS;
  }

  @Override
  public List<String> tierKeys() {
    return FILTER_KEYS;
  }

  @Override
  public Expected expected() {
    return Expected.UNUSED;
  }

  @Override
  public String guide() throws IOException {
    return Installation.resource("queens/students.md");
  }

  @Override
  public List<TestCase> readCases(FilePair pair) {
    Path input = pair.inputOfLines();
    List<TestCase> puzzles = new ArrayList<>();
    try (PuzzleFile file = new PuzzleFile(input, SolutionSearch.LARGEST_SIZE)) {
      for (Puzzle puzzle = file.next(); puzzle != null; puzzle = file.next()) {
        puzzles.add(puzzle);
      }
    }
    if (puzzles.isEmpty()) {
      throw pair.place().error(input + " has no inputs; add a line such as `8 1 1`");
    }
    return puzzles;
  }

  @Override
  public List<TestCase> generateCases(YamlValue set) {
    YamlValue sizes =
        set.find("sizes")
            .orElseThrow(() -> set.error("set `" + set.key() + "` needs `sizes` or a `file`"));
    PuzzleFilter filter = PuzzleFilter.read(set);
    int largest = filter.sizes().stream().mapToInt(PuzzleFilter.Range::last).max().orElseThrow();
    if (largest > SolutionSearch.LARGEST_SIZE) {
      throw sizes.error(
          "size %d is too large; answers can be judged up to size %d"
              .formatted(largest, SolutionSearch.LARGEST_SIZE));
    }
    List<TestCase> puzzles = new ArrayList<>();
    for (int size = 1; size <= largest; size++) {
      int mostPins = filter.pins().isEmpty() ? 1 : size;
      for (int pins = 1; pins <= mostPins; pins++) {
        if (filter.admits(size, pins)) {
          puzzles.addAll(pins == 1 ? Puzzle.allOfSize(size) : PuzzleSampler.sample(size, pins));
        }
      }
    }
    return puzzles.stream().filter(filter).toList();
  }

  @Override
  public Predicate<TestCase> readTier(YamlValue tier) {
    return PuzzleFilter.read(tier);
  }

  @Override
  public String describe(List<TestCase> cases) {
    int smallest = Collections.min(cases).size();
    int largest = Collections.max(cases).size();
    return Words.count(cases.size(), "input")
        + (smallest == largest
            ? " of size " + largest
            : " of sizes " + smallest + " to " + largest);
  }

  @Override
  public Optional<String> describeProgress(TestCase largestFinished, TestCase unfinished) {
    int size = largestFinished.size();
    String opening =
        size < unfinished.size()
            ? "The largest board that it was seen to finish is "
            : "It did finish some other inputs, on boards up to ";
    return Optional.of(opening + size + " x " + size + ".");
  }

  @Override
  public Optional<Growth> growthTowards(TestCase slow) {
    return Optional.of(SearchGrowth.towards(Puzzle.of(slow)));
  }

  @Override
  public List<TestCase> smallerThan(TestCase testCase, List<TestCase> asked) {
    int smallestSize = asked.stream().mapToInt(TestCase::size).min().orElse(testCase.size());
    return List.copyOf(SmallerPuzzles.than(Puzzle.of(testCase), smallestSize));
  }

  @Override
  public Optional<Finding> explainCalls(TestCase testCase, String method, long calls) {
    return SearchGrowth.explainCalls(Puzzle.of(testCase), method, calls);
  }

  @Override
  public Optional<Finding> explainDivide(Set<TestCase> right, Set<TestCase> failed) {
    return TwoDigitSizes.explain(right, failed);
  }

  @Override
  public Optional<String> explainEndless(TestCase unfinished) {
    return SearchGrowth.explainEndless(Puzzle.of(unfinished));
  }

  @Override
  public String usualState() {
    return "a board";
  }

  /** Maps show the puzzles with one given queen: a mark for each square, column by column. */
  @Override
  public SortedMap<Integer, String> resultMaps(List<Answer> answers) {
    // Each square has the worst result of the inputs that give a queen there.
    Map<TestCase, CaseStatus> statuses = new HashMap<>();
    CaseStatus.byCase(answers)
        .forEach(
            (input, status) ->
                Puzzle.of(input)
                    .pins()
                    .forEach(
                        pin ->
                            statuses.merge(
                                new Puzzle(input.size(), List.of(pin)), status, ObjectUtils::max)));
    SortedMap<Integer, String> maps = new TreeMap<>();
    for (int size : statuses.keySet().stream().mapToInt(TestCase::size).distinct().toArray()) {
      StringBuilder map = new StringBuilder();
      Puzzle.allOfSize(size)
          .forEach(
              puzzle -> map.append(statuses.getOrDefault(puzzle, CaseStatus.NOT_TRIED).mark()));
      maps.put(size, map.toString());
    }
    return maps;
  }

  @Override
  public boolean hasOneAnswer(TestCase testCase) {
    return SolutionSearch.count(Puzzle.of(testCase), 2) < 2;
  }

  /** A tier of the instructor's own files shows what it asks for only through their puzzles. */
  @Override
  public boolean isWithinReach(TestCase extra, List<TestCase> cases) {
    return reaches(cases, extra, Puzzle::size)
        && reaches(cases, extra, puzzle -> puzzle.pins().size())
        && reaches(cases, extra, QueensProblem::lastGivenColumn);
  }

  @Override
  public JudgedOutput judge(List<TestCase> puzzles, InputStream output) throws IOException {
    byte[] head = output.readNBytes(HELD_BYTES);
    boolean whole = head.length < HELD_BYTES;
    InputStream start = new ByteArrayInputStream(head);
    AnswerReader reader =
        new AnswerReader(
            validator,
            whole ? start : new SequenceInputStream(start, output),
            AnswerReader.Take.EVERY_LINE);
    JudgedOutput reading = read(puzzles, reader);
    return whole && reader.hasTextAmongAnswers()
        ? read(
            puzzles,
            new AnswerReader(
                validator, new ByteArrayInputStream(head), AnswerReader.Take.READABLE_LINES))
        : reading;
  }

  @Override
  public List<Finding> explain(List<Answer> answers) {
    if (answers.stream().noneMatch(answer -> answer.verdict() == Answer.Verdict.WRONG)) {
      return List.of();
    }
    // A puzzle that was in several runs counts once, and as wrong if it ever was.
    Map<TestCase, Answer> distinct = new TreeMap<>();
    for (Answer answer : answers) {
      if (answer.verdict() != Answer.Verdict.MISSING) {
        distinct.merge(answer.testCase(), answer, (one, other) -> one.isRight() ? other : one);
      }
    }
    WrongAnswerExplainer explainer = new WrongAnswerExplainer(validator, style);
    distinct.forEach(
        (puzzle, answer) ->
            explainer.see(
                validator.judge(Puzzle.of(puzzle), OutputLine.of(answer.text(), puzzle.size()))));
    return explainer.findings(
        answers.stream().allMatch(answer -> distinct.containsKey(answer.testCase())));
  }

  private static boolean reaches(
      List<TestCase> cases, TestCase extra, ToIntFunction<Puzzle> measure) {
    int needed = measure.applyAsInt(Puzzle.of(extra));
    return cases.stream().anyMatch(other -> measure.applyAsInt(Puzzle.of(other)) >= needed);
  }

  private static int lastGivenColumn(Puzzle puzzle) {
    return puzzle.pins().stream().mapToInt(Square::column).max().orElseThrow();
  }

  private JudgedOutput read(List<TestCase> puzzles, AnswerReader reader) throws IOException {
    List<Answer> answers = new ArrayList<>(puzzles.size());
    for (TestCase puzzle : puzzles) {
      JudgedLine answer = reader.answer(Puzzle.of(puzzle));
      answers.add(
          answer == null
              ? new Answer(puzzle, Answer.Verdict.MISSING, "")
              : new Answer(puzzle, verdict(answer), answer.line().text()));
    }
    reader.finish();
    return new JudgedOutput(answers, reader.surplus(style), reader.slips(style));
  }

  private static Answer.Verdict verdict(JudgedLine answer) {
    if (!answer.isRight()) {
      return Answer.Verdict.WRONG;
    }
    return answer.fullBoard() != null ? Answer.Verdict.RIGHT : Answer.Verdict.RIGHT_TRIVIALLY;
  }
}
