package nqgrade.grading.checks.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import nqgrade.grading.checks.protocol.ExpectedCode;
import nqgrade.grading.checks.protocol.JournalEvent;
import nqgrade.grading.checks.protocol.JvmRequest;
import nqgrade.grading.checks.protocol.JvmStart;
import nqgrade.model.Check;
import nqgrade.model.CheckResult;
import nqgrade.model.CheckResult.Status;
import nqgrade.sandbox.Outcome;
import org.junit.jupiter.api.Test;

/** The decisions between launches, with a stand-in for the JVM so that no test has to wait. */
class CheckExecutionTest {
  private static final Duration LIMIT = Duration.ofSeconds(20);
  private static final String CLASS = "[engine:junit-jupiter]/[class:Checks]/";

  private final List<JvmRequest> requests = new ArrayList<>();
  private Predicate<Check> hidden = check -> false;

  @Test
  void afterThreeTimeOutsTheRestGetLessTimeAndCanStillPass() throws IOException {
    List<CheckResult> results = run(6, id -> id.equals("5") ? Act.PASS : Act.HANG);

    assertThat(requests.stream().map(request -> request.limit().toSeconds()))
        .containsExactly(20L, 20L, 20L, 2L, 2L, 2L);
    assertThat(results.get(3).message()).contains("after 2 s", "less time than usual");
    assertThat(results.get(5).status()).isEqualTo(Status.PASSED);
  }

  @Test
  void aSubmissionThatHangsInAThousandChecksCostsThirtyLaunches() throws IOException {
    List<CheckResult> results = run(1000, id -> Act.HANG);

    assertThat(requests).hasSize(30);
    assertThat(results).hasSize(1000).noneMatch(result -> result.status() == Status.PASSED);
  }

  @Test
  void aCheckIsNotBlamedForTimeThatEarlierChecksUsed() throws IOException {
    List<CheckResult> results =
        run(2, id -> id.equals("1") && requests.size() == 1 ? Act.HANG : Act.PASS);

    assertThat(results).allMatch(result -> result.status() == Status.PASSED);
  }

  @Test
  void hiddenChecksRunLastInAJvmOfTheirOwn() throws IOException {
    hidden = check -> check.name().equals("case 0");

    run(3, id -> Act.PASS);

    assertThat(requests)
        .map(JvmRequest::wanted)
        .containsExactly(List.of(CLASS + 1, CLASS + 2), List.of(CLASS + 0));
  }

  @Test
  void theSandboxLeavesEveryCheckOfAJvmItsWholeLimit() throws IOException {
    run(8, id -> Act.PASS);

    assertThat(requests).hasSize(1);
    assertThat(CheckJvm.launchLimit(requests.get(0))).isGreaterThan(LIMIT.multipliedBy(8));
  }

  @Test
  void aSubmissionThatOnlyTheSandboxCouldStopGetsOneCheckAtATime() throws IOException {
    run(3, id -> Act.HANG);

    assertThat(requests.stream().map(request -> request.wanted().size())).containsExactly(3, 1, 1);
  }

  @Test
  void aCheckThatFailsAfterItsClassWasRestartedIsToldSo() throws IOException {
    List<Act> acts = List.of(Act.FAIL, Act.HANG, Act.FAIL);
    List<CheckResult> results = run(3, id -> acts.get(Integer.parseInt(id)));

    assertThat(results.get(0).message()).isEqualTo("wrong");
    assertThat(results.get(2).message()).startsWith("wrong\nYour program had to be restarted");
  }

  @Test
  void aCheckThatDestroysTheJournalCostsOnlyItself() throws IOException {
    List<CheckResult> results = run(3, id -> id.equals("1") ? Act.FILL_DISK : Act.PASS);

    assertThat(results.stream().map(CheckResult::status))
        .containsExactly(Status.PASSED, Status.FAILED, Status.PASSED);
    assertThat(results.get(1).message()).isEqualTo("Your program went over the disk limit.");
  }

  @Test
  void aJvmThatNeverStartsIsOurFaultAndNoGrade() {
    Outcome broken = outcome(Outcome.Ending.EXITED, "Could not reserve enough space");

    assertThatThrownBy(() -> complete(1, request -> new CheckJvm.Launched(broken, List.of())))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("Could not reserve enough space");
  }

  private enum Act {
    PASS,
    FAIL,
    HANG,
    FILL_DISK
  }

  private List<CheckResult> run(int count, Function<String, Act> program) throws IOException {
    return complete(count, request -> launch(request, program));
  }

  private CheckJvm.Launched launch(JvmRequest request, Function<String, Act> program) {
    requests.add(request);
    List<JournalEvent> events =
        new ArrayList<>(List.of(JournalEvent.of(JournalEvent.Kind.READY, "")));
    for (String id : request.wanted()) {
      events.add(new JournalEvent(JournalEvent.Kind.STARTED, id, ""));
      Act act = program.apply(id.substring(CLASS.length()));
      if (act == Act.HANG) {
        return new CheckJvm.Launched(outcome(Outcome.Ending.TIMED_OUT, JvmStart.READY), events);
      }
      if (act == Act.FILL_DISK) {
        return new CheckJvm.Launched(outcome(Outcome.Ending.DISK_LIMIT, JvmStart.READY), List.of());
      }
      events.add(
          act == Act.PASS
              ? new JournalEvent(JournalEvent.Kind.PASSED, id, "")
              : new JournalEvent(JournalEvent.Kind.FAILED, id, "wrong"));
    }
    return new CheckJvm.Launched(outcome(Outcome.Ending.EXITED, JvmStart.READY), events);
  }

  private List<CheckResult> complete(int count, CheckExecution.Jvm jvm) throws IOException {
    Map<String, Check> checks = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      checks.put(CLASS + i, new Check("Checks.case" + i, "case " + i, List.of()));
    }
    JvmRequest.Suite suite =
        new JvmRequest.Suite(
            Map.of(), "", Set.of(), List.of(), "", Bench.OPTIONS, ExpectedCode.UNKNOWN);
    return new CheckExecution(jvm, suite, checks, LIMIT, Map.of()).complete(hidden).results();
  }

  private static Outcome outcome(Outcome.Ending ending, String stderr) {
    return new Outcome(ending, 1, Duration.ZERO, Duration.ZERO, Duration.ZERO, "", stderr);
  }
}
