package nqgrade.grading.checks.host;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import nqgrade.grading.checks.protocol.JournalEvent;
import nqgrade.grading.checks.protocol.JvmRequest;
import nqgrade.model.Check;
import nqgrade.model.CheckResult;
import nqgrade.model.CheckResult.Status;
import nqgrade.sandbox.Outcome;
import org.apache.commons.lang3.ObjectUtils;

/** One submission's way through the checks: a JVM, and another whenever one is lost. */
public final class CheckExecution {
  /**
   * After this many time-outs, each remaining check gets only a tenth of the time limit. Most
   * checks need far less.
   */
  private static final int PATIENCE = 3;

  private static final Duration LEAST_LIMIT = Duration.ofSeconds(2);
  private static final int MOST_LOST_LAUNCHES = 30;
  private static final int MOST_TRIED_ALONE = 12;
  private static final int MOST_FIELDS_NAMED = 5;
  private static final String RESTARTED =
      "Your program had to be restarted before this check, so anything that earlier checks had"
          + " stored was gone.";

  /** Starts one JVM in the submission's workspace. */
  interface Jvm {
    CheckJvm.Launched launch(JvmRequest request) throws IOException;
  }

  private final Jvm jvm;
  private final JvmRequest.Suite suite;
  private final Map<String, Check> checks;
  private final Duration fullLimit;
  private final Map<String, Duration> ownLimits;
  private final boolean fresh;
  private final Set<String> staticFields = new TreeSet<>();
  private final Set<String> resourcesAskedFor = new TreeSet<>();
  private final Set<String> failedAfterOthers = new LinkedHashSet<>();
  private final Map<String, CheckResult> results = new HashMap<>();
  private final Map<String, byte[]> classes = new HashMap<>();
  private Optional<Finding> compileFailure = Optional.empty();
  private Duration wall = Duration.ZERO;
  private Duration cpu = Duration.ZERO;
  private Duration longest = Duration.ZERO;
  private int launches;
  private int lostLaunches;
  private int timeOuts;
  private boolean oneByOne;

  /** {@code checks} and {@code ownLimits} go by the checks' unique ids. */
  CheckExecution(
      Jvm jvm,
      JvmRequest.Suite suite,
      Map<String, Check> checks,
      Duration limit,
      Map<String, Duration> ownLimits) {
    this.jvm = jvm;
    this.suite = suite;
    this.checks = checks;
    this.fullLimit = limit;
    this.ownLimits = ownLimits;
    this.fresh = suite.options().fresh();
  }

  /**
   * Compiles and runs the checks; that takes one JVM unless the submission hangs or exits. The
   * hidden checks come last, in a JVM of their own, so that no other can show what they did.
   */
  public CheckReport complete(Predicate<Check> isHidden) throws IOException {
    while (!pending().isEmpty() && lostLaunches < MOST_LOST_LAUNCHES) {
      List<String> open = pending().stream().filter(id -> !isHidden.test(checks.get(id))).toList();
      List<String> batch = open.isEmpty() ? pending() : open;
      launch(oneByOne ? batch.subList(0, 1) : batch);
    }
    settle(
        pending(),
        Status.NOT_REPORTED,
        "It was not run, as your program had already hung or ended " + lostLaunches + " times.");
    return report();
  }

  /**
   * Tries some failed checks again, each with the classes loaded anew, to see whether they failed
   * on what earlier checks left in the submission's static fields. That earns no points.
   */
  public void tryFailuresAlone() throws IOException {
    if (fresh || staticFields.isEmpty() || failedAfterOthers.isEmpty()) {
      return;
    }
    List<String> suspects = failedAfterOthers.stream().limit(MOST_TRIED_ALONE).toList();
    List<String> named = staticFields.stream().limit(MOST_FIELDS_NAMED).toList();
    String fields = "Your static fields include " + Words.and(Words.quoted(named)) + ".";
    for (JournalEvent event :
        jvm.launch(request(suspects, CheckExecution::shortened, true))
            .all(JournalEvent.Kind.PASSED)) {
      if (suspects.contains(event.subject())) {
        results.computeIfPresent(
            event.subject(),
            (id, failed) ->
                new CheckResult(
                    failed.check(), Status.FAILED_AFTER_OTHERS, failed.message() + "\n" + fields));
      }
    }
  }

  /** The verdicts so far, which are fewer than all if {@link #complete} was interrupted. */
  public CheckReport report() {
    List<CheckResult> all = new ArrayList<>();
    String unfinished = "Grading was stopped before this check had finished.";
    checks.forEach(
        (id, check) ->
            all.add(
                results.getOrDefault(id, new CheckResult(check, Status.NOT_REPORTED, unfinished))));
    return new CheckReport(all, compileFailure, wall, cpu, longest);
  }

  /** The checks' resources, and folders of them, that have been asked for so far. */
  Set<String> resourcesAskedFor() {
    return Set.copyOf(resourcesAskedFor);
  }

  private JvmRequest request(List<String> wanted, UnaryOperator<Duration> granted, boolean anew) {
    Map<String, Duration> grantedOwn = new HashMap<>(ownLimits);
    grantedOwn.replaceAll((id, own) -> granted.apply(own));
    return new JvmRequest(
        suite,
        Map.copyOf(classes),
        List.copyOf(wanted),
        granted.apply(fullLimit),
        grantedOwn,
        anew);
  }

  private void launch(List<String> batch) throws IOException {
    JvmRequest request =
        request(
            batch,
            timeOuts < PATIENCE ? UnaryOperator.identity() : CheckExecution::shortened,
            fresh);
    CheckJvm.Launched launched;
    try {
      launched = jvm.launch(request);
    } catch (CheckJvm.Interrupted e) {
      replay(e.events, batch);
      throw e;
    }
    Outcome outcome = launched.outcome();
    wall = wall.plus(outcome.wall());
    cpu = cpu.plus(outcome.cpu());
    for (JournalEvent event : launched.all(JournalEvent.Kind.NOT_COMPILED)) {
      compileFailure = Optional.of(notCompiled(event.text()));
      settle(pending(), Status.NOT_REPORTED, "The checks do not compile with your code.");
      return;
    }
    if (launches++ == 0) {
      // Only a first JVM that cannot start is surely our fault. A later one may have been spoiled
      // by the student's code.
      launched.requireStart();
    }
    int before = results.size();
    Deque<String> running = replay(launched.events(), batch);
    List<String> left = batch.stream().filter(id -> !results.containsKey(id)).toList();
    if (left.isEmpty()) {
      return;
    }
    // A submission that got past the watchdog must not be given the time of all checks again.
    oneByOne |= outcome.ending() == Outcome.Ending.TIMED_OUT;
    if (!launched.all(JournalEvent.Kind.DONE).isEmpty()) {
      settle(
          left,
          Status.NOT_REPORTED,
          "It was not run: with your code, JUnit did not create this test case.");
    } else if (launched.events().isEmpty() && batch.size() > 1) {
      // The journal is gone, and with it the name of the check that was running.
      oneByOne = true;
    } else if (outcome.ending() == Outcome.Ending.EXITED || results.size() == before) {
      lostLaunches++;
      String node = running.isEmpty() ? left.get(0) : running.peek();
      blame(
          under(node, left),
          launched,
          request.limitOf(node),
          ownLimits.getOrDefault(node, fullLimit));
    }
    // Otherwise earlier checks used some of the sandbox's limits, so this one gets a JVM of its
    // own.
  }

  /** Takes the verdicts, and returns what had started and not ended, innermost first. */
  private Deque<String> replay(List<JournalEvent> events, List<String> batch) {
    Deque<String> running = new ArrayDeque<>();
    Map<String, byte[]> compiled = new HashMap<>();
    Set<String> runEarlier = Set.copyOf(results.keySet());
    for (JournalEvent event : events) {
      switch (event.kind()) {
        case CLASS -> compiled.put(event.subject(), Base64.getDecoder().decode(event.text()));
        case READY -> classes.putAll(compiled);
        case STARTED -> running.push(event.subject());
        case PASSED -> {
          running.remove(event.subject());
          if (checks.containsKey(event.subject())) {
            settle(List.of(event.subject()), Status.PASSED, "");
          }
        }
        case FAILED -> {
          running.remove(event.subject());
          boolean lostState = !fresh && sharesClassWith(event.subject(), runEarlier);
          List<String> failed = under(event.subject(), batch);
          if (results.size() > runEarlier.size()) {
            failed.stream().filter(id -> !results.containsKey(id)).forEach(failedAfterOthers::add);
          }
          settle(failed, Status.FAILED, lostState ? event.text() + "\n" + RESTARTED : event.text());
        }
        case MISSING_CODE -> {
          running.remove(event.subject());
          settle(under(event.subject(), batch), Status.NOT_COMPILED, event.text());
        }
        case STATIC_FIELD -> staticFields.add(event.text());
        case RESOURCE -> resourcesAskedFor.add(event.text());
        case DONE -> noteTime(Duration.parse(event.text()));
        default -> {}
      }
    }
    return running;
  }

  /** Whether a check of this one's class is among the others. */
  private static boolean sharesClassWith(String id, Set<String> others) {
    String ownClass = id.replaceFirst("(\\[(class|runner):.*?]).*", "$1");
    return !under(ownClass, List.copyOf(others)).isEmpty();
  }

  private void noteTime(Duration ofOneCheck) {
    longest = Collections.max(List.of(longest, ofOneCheck));
  }

  /**
   * {@code limit} is the time that they got, and {@code usual} what they get without earlier
   * time-outs.
   */
  private void blame(
      List<String> culprits, CheckJvm.Launched launched, Duration limit, Duration usual) {
    Outcome outcome = launched.outcome();
    List<JournalEvent> overdue = launched.all(JournalEvent.Kind.OVERDUE);
    List<JournalEvent> crashes = launched.all(JournalEvent.Kind.UNUSABLE);
    if (!overdue.isEmpty() || outcome.ending() == Outcome.Ending.TIMED_OUT) {
      timeOuts++;
      noteTime(limit);
      String message = "It had not finished after " + Amounts.duration(limit) + ".";
      if (!limit.equals(usual)) {
        message += " It got less time than usual, as earlier checks had run out of time.";
      }
      String place = overdue.isEmpty() ? "" : overdue.get(0).text();
      settle(
          culprits,
          Status.TIMED_OUT,
          place.isEmpty() ? message : message + " Your code was then\n" + place);
    } else if (!crashes.isEmpty()) {
      settle(culprits, Status.FAILED, crashes.get(0).text());
    } else if (outcome.ending() == Outcome.Ending.EXITED) {
      settle(
          culprits,
          Status.NOT_REPORTED,
          "Your program ended in the middle of the check, with exit status "
              + outcome.exitStatus()
              + ".\nIf it calls System.exit, return from the method instead.");
    } else {
      String name = outcome.ending().name().toLowerCase(Locale.ROOT).replace('_', ' ');
      settle(culprits, Status.FAILED, "Your program went over the " + name + ".");
    }
  }

  private static Duration shortened(Duration limit) {
    return ObjectUtils.min(limit, ObjectUtils.max(limit.dividedBy(10), LEAST_LIMIT));
  }

  /** A check keeps the first verdict that it gets. */
  private void settle(List<String> ids, Status status, String message) {
    for (String id : ids) {
      Check check = Objects.requireNonNull(checks.get(id));
      results.putIfAbsent(id, new CheckResult(check, status, message));
    }
  }

  private List<String> pending() {
    return checks.keySet().stream().filter(id -> !results.containsKey(id)).toList();
  }

  /** The checks that are this node of JUnit's tree, or lie below it. */
  private static List<String> under(String node, List<String> ids) {
    String below = node + "/";
    return ids.stream().filter(id -> id.equals(node) || id.startsWith(below)).toList();
  }

  private static Finding notCompiled(String errors) {
    return Finding.of(FindingCode.CHECKS_NOT_COMPILED, "The checks do not compile with your code.")
        .withEvidence(errors.lines().toList())
        .withAdvice(
            "They use the classes and methods that the assignment names, so keep to"
                + " their names, parameters and return types, and do not make them private.");
  }
}
