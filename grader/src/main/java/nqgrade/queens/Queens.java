package nqgrade.queens;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nqgrade.finding.Finding;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;
import nqgrade.problem.Problem;
import nqgrade.problem.Reading;

/** N queens with one queen given. Boards are verified, never compared with a model answer. */
public final class Queens implements Problem {
  /** What the evidence of a format slip shows for a space. It is not ASCII. */
  public static final char VISIBLE_SPACE = '·';

  /** An output shorter than this is held in memory, so that it can be read a second time. */
  private static final int HELD_BYTES = 1 << 20;

  private final Referee referee = new Referee();

  @Override
  public int largestSize() {
    return Search.LARGEST_SIZE;
  }

  @Override
  public List<Instance> readInstances(Path file) {
    List<Instance> instances = new ArrayList<>();
    try (InstanceFile input = new InstanceFile(file, largestSize())) {
      for (Instance instance = input.next(); instance != null; instance = input.next()) {
        instances.add(instance);
      }
    }
    return instances;
  }

  @Override
  public boolean hasOneAnswer(Instance instance) {
    return instance.size() <= largestSize() && Search.count(instance, 2) < 2;
  }

  @Override
  public Reading judge(List<Instance> instances, InputStream output) throws IOException {
    byte[] head = output.readNBytes(HELD_BYTES);
    boolean whole = head.length < HELD_BYTES;
    InputStream start = new ByteArrayInputStream(head);
    Pairing pairing =
        new Pairing(
            referee,
            whole ? start : new SequenceInputStream(start, output),
            Pairing.Take.EVERY_LINE);
    Reading reading = read(instances, pairing);
    return whole && pairing.hasTextAmongAnswers()
        ? read(
            instances,
            new Pairing(referee, new ByteArrayInputStream(head), Pairing.Take.READABLE_LINES))
        : reading;
  }

  @Override
  public List<Finding> explain(List<Answer> answers) {
    if (answers.stream().noneMatch(answer -> answer.verdict() == Answer.Verdict.WRONG)) {
      return List.of();
    }
    // An instance that was in several runs counts once, and as wrong if it ever was.
    Map<Instance, Answer> distinct = new TreeMap<>();
    for (Answer answer : answers) {
      if (answer.verdict() != Answer.Verdict.MISSING) {
        distinct.merge(answer.instance(), answer, (one, other) -> one.isRight() ? other : one);
      }
    }
    Explanation explanation = new Explanation(referee);
    distinct.forEach(
        (instance, answer) ->
            explanation.see(referee.judge(instance, Line.of(answer.text(), instance.size()))));
    return explanation.findings(
        answers.stream().allMatch(answer -> distinct.containsKey(answer.instance())));
  }

  private static Reading read(List<Instance> instances, Pairing pairing) throws IOException {
    List<Answer> answers = new ArrayList<>(instances.size());
    for (Instance instance : instances) {
      Attempt attempt = pairing.answer(instance);
      answers.add(
          attempt == null
              ? new Answer(instance, Answer.Verdict.MISSING, "")
              : new Answer(instance, verdict(attempt), attempt.line().text()));
    }
    pairing.finish();
    return new Reading(answers, pairing.surplus(), pairing.lines().slips().findings());
  }

  private static Answer.Verdict verdict(Attempt attempt) {
    if (!attempt.isRight()) {
      return Answer.Verdict.WRONG;
    }
    return attempt.fullBoard() != null ? Answer.Verdict.RIGHT_BOARD : Answer.Verdict.RIGHT_NO_BOARD;
  }
}
