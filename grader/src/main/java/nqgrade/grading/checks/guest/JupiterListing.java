package nqgrade.grading.checks.guest;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import nqgrade.grading.checks.protocol.Journal;
import nqgrade.grading.checks.protocol.JournalEvent;
import nqgrade.grading.checks.protocol.JvmRequest;
import nqgrade.grading.checks.protocol.ListedCheck;
import nqgrade.model.Check;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.LifecycleMethodExecutionExceptionHandler;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Lists the checks that are written for JUnit Jupiter. JUnit learns the cases of parameterized and
 * dynamic tests only by running them, so a suite that has any is run with the body of every test
 * left out.
 */
final class JupiterListing implements TestExecutionListener {
  private final TestPlan plan;
  private final Journal journal;
  private final boolean runDisabled;
  private final Map<TestIdentifier, String> troubles = new HashMap<>();

  private JupiterListing(TestPlan plan, Journal journal, boolean runDisabled) {
    this.runDisabled = runDisabled;
    this.plan = plan;
    this.journal = journal;
  }

  static void write(JvmRequest.Suite suite, CheckLoader loader, Journal journal) {
    Launcher launcher = JUnitSetup.jupiter();
    TestPlan plan =
        launcher.discover(
            JUnitSetup.request(suite)
                .configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true")
                .configurationParameter(
                    "junit.jupiter.extensions.autodetection.include", Rehearsal.class.getName())
                // A private or static test would otherwise be dropped without a word.
                .configurationParameter(
                    "junit.platform.discovery.issue.severity.critical", "warning")
                .configurationParameter("junit.platform.discovery.issue.failure.phase", "discovery")
                .selectors(JUnitSetup.classesIn(loader))
                .build());
    JupiterListing listing = new JupiterListing(plan, journal, suite.options().runDisabled());
    if (plan.countTestIdentifiers(listing::lacksCases) > 0) {
      launcher.execute(plan, listing);
    }
    plan.getRoots().forEach(root -> listing.list(root, new TreeSet<>(), ""));
  }

  @Override
  public void executionSkipped(TestIdentifier node, String reason) {
    troubles.put(node, reason);
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    result.getThrowable().ifPresent(thrown -> troubles.put(node, FailureText.root(thrown)));
  }

  private boolean lacksCases(TestIdentifier node) {
    return node.isContainer() && node.getParentId().isPresent() && plan.getChildren(node).isEmpty();
  }

  private void list(TestIdentifier node, Set<String> outerTags, String outerName) {
    Set<String> tags = new TreeSet<>(outerTags);
    node.getTags().forEach(tag -> tags.add(tag.getName()));
    String name = outerName + node.getDisplayName().replace('\n', ' ');
    String kind = node.getUniqueIdObject().getLastSegment().getType();
    boolean makesCases = node.isContainer() && !kind.matches("engine|class|nested-class");
    boolean disabled = !runDisabled && ListedCheck.isMarked(plan, node, Disabled.class);
    // The cases of a disabled test never come up, so it is listed as one check.
    if (node.isTest() || (disabled && lacksCases(node))) {
      String testClass = node.getUniqueIdObject().getSegments().get(1).getValue();
      Check check = new Check(idOf(node), name, List.copyOf(tags));
      journal.write(
          new ListedCheck(
                  node.getUniqueId(),
                  check,
                  testClass,
                  disabled,
                  ListedCheck.ownLimitOf(plan, node))
              .asEvent());
    } else if (lacksCases(node) || (makesCases && troubles.containsKey(node))) {
      journal.write(
          JournalEvent.of(
              JournalEvent.Kind.UNUSABLE,
              "the cases of %s cannot be counted: %s".formatted(idOf(node), troubleOf(node))));
    }
    for (TestIdentifier child : plan.getChildren(node)) {
      list(child, tags, makesCases ? name + ": " : outerName);
    }
  }

  private String troubleOf(TestIdentifier node) {
    String nodeTrouble = troubles.get(node);
    return nodeTrouble != null
        ? nodeTrouble
        : plan.getParent(node).map(this::troubleOf).orElse("there are none");
  }

  private static String idOf(TestIdentifier node) {
    StringBuilder id = new StringBuilder();
    for (UniqueId.Segment segment : node.getUniqueIdObject().getSegments()) {
      String value = segment.getValue();
      if (value.startsWith("#")) {
        id.append('[').append(value.substring(1)).append(']');
      } else if (!segment.getType().equals("engine")) {
        id.append('.').append(value.replaceFirst("\\(.*", "").replace('$', '.'));
      }
    }
    return id.substring(1);
  }

  /** Skips each test's body, and goes on when set-up fails on the template's empty methods. */
  public static final class Rehearsal
      implements InvocationInterceptor, LifecycleMethodExecutionExceptionHandler {
    @Override
    public void interceptTestMethod(
        Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
      test.skip();
    }

    @Override
    public void interceptTestTemplateMethod(
        Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
      test.skip();
    }

    @Override
    public void interceptDynamicTest(
        Invocation<Void> test, DynamicTestInvocationContext call, ExtensionContext context) {
      test.skip();
    }

    @Override
    public void handleBeforeAllMethodExecutionException(ExtensionContext context, Throwable e) {}

    @Override
    public void handleBeforeEachMethodExecutionException(ExtensionContext context, Throwable e) {}

    @Override
    public void handleAfterEachMethodExecutionException(ExtensionContext context, Throwable e) {}

    @Override
    public void handleAfterAllMethodExecutionException(ExtensionContext context, Throwable e) {}
  }
}
