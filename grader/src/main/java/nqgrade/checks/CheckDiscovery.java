package nqgrade.checks;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.LifecycleMethodExecutionExceptionHandler;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;

/**
 * Lists the checks. JUnit learns the cases of parameterized and dynamic tests only by running them,
 * so a suite that has any is run with the body of every test left out.
 */
final class CheckDiscovery implements TestExecutionListener {
  private final TestPlan plan;
  private final Journal journal;
  private final Map<TestIdentifier, String> troubles = new HashMap<>();

  private CheckDiscovery(TestPlan plan, Journal journal) {
    this.plan = plan;
    this.journal = journal;
  }

  static void take(
      Launcher launcher,
      LauncherDiscoveryRequestBuilder discovery,
      CheckLoader loader,
      Journal journal) {
    loader.addResource("META-INF/services/" + Extension.class.getName(), Rehearsal.class.getName());
    discovery
        .configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true")
        // A private or static test would otherwise be dropped without a word.
        .configurationParameter("junit.platform.discovery.issue.severity.critical", "warning")
        .configurationParameter("junit.platform.discovery.issue.failure.phase", "discovery");
    for (String name : loader.checkClasses()) {
      Class<?> type = DiscoverySelectors.selectClass(loader, name).getJavaClass();
      boolean standsAlone =
          type.getEnclosingClass() == null
              || (type.isMemberClass() && Modifier.isStatic(type.getModifiers()));
      if (standsAlone && !Modifier.isAbstract(type.getModifiers())) {
        discovery.selectors(DiscoverySelectors.selectClass(type));
      }
    }
    TestPlan plan = launcher.discover(discovery.build());
    CheckDiscovery listing = new CheckDiscovery(plan, journal);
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
    if (node.isTest()) {
      List<String> fields = new ArrayList<>(List.of(idOf(node), name));
      fields.addAll(tags);
      journal.write(
          new JournalEvent(JournalEvent.Kind.FOUND, node.getUniqueId(), String.join("\n", fields)));
    } else if (lacksCases(node) || (makesCases && troubles.containsKey(node))) {
      journal.write(
          JournalEvent.of(
              JournalEvent.Kind.UNUSABLE,
              "the cases of %s cannot be counted with the template: %s"
                  .formatted(idOf(node), troubleOf(node))));
    }
    for (TestIdentifier child : plan.getChildren(node)) {
      list(child, tags, makesCases ? name + ": " : outerName);
    }
  }

  private String troubleOf(TestIdentifier node) {
    String own = troubles.get(node);
    return own != null ? own : plan.getParent(node).map(this::troubleOf).orElse("there are none");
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
