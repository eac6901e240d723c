package nqgrade.grading.checks.guest;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import nqgrade.grading.checks.protocol.Journal;
import nqgrade.grading.checks.protocol.JvmRequest;
import nqgrade.grading.checks.protocol.ListedCheck;
import nqgrade.model.Check;
import org.junit.Ignore;
import org.junit.Test;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;

/** Lists the checks that are written for JUnit 4, which knows all its cases without running any. */
final class JUnit4Listing {
  /** The test that JUnit 4 makes up in place of a class that it cannot run. */
  private static final String UNUSABLE_CLASS = "initializationError(";

  private JUnit4Listing() {}

  static void write(JvmRequest.Suite suite, CheckLoader loader, Journal journal) {
    List<ClassSelector> classes = JUnitSetup.classesIn(loader);
    classes.forEach(selector -> requirePublic(selector.getJavaClass()));
    TestPlan plan =
        JUnitSetup.vintage().discover(JUnitSetup.request(suite).selectors(classes).build());
    List<TestIdentifier> tests = new ArrayList<>();
    plan.getRoots().forEach(engine -> addTests(plan, engine, tests));
    // A class in a suite is also found on its own. It runs once: in the suite, with its set-up.
    Map<String, String> runners = new HashMap<>();
    tests.stream()
        .sorted(Comparator.comparing(test -> -test.getUniqueIdObject().getSegments().size()))
        .forEach(test -> runners.putIfAbsent(description(test), runner(test)));
    Map<String, Integer> cases = new HashMap<>();
    for (TestIdentifier test : tests) {
      if (standsForItsClass(test)) {
        throw new IllegalStateException(whyUnusable(runner(test), loader));
      }
      if (runner(test).equals(runners.get(description(test)))) {
        journal.write(listed(plan, test, cases).asEvent());
      }
    }
  }

  /** Whether JUnit 4 made this test up to report that a class cannot be run. */
  static boolean standsForItsClass(TestIdentifier test) {
    return description(test).startsWith(UNUSABLE_CLASS);
  }

  private static ListedCheck listed(
      TestPlan plan, TestIdentifier test, Map<String, Integer> cases) {
    String name = test.getDisplayName().replace('\n', ' ');
    MethodSource method =
        test.getSource()
            .filter(MethodSource.class::isInstance)
            .map(MethodSource.class::cast)
            .orElse(null);
    String testClass = method == null ? runner(test) : method.getClassName();
    String methodName = method == null ? name : method.getMethodName();
    String id = testClass.replace('$', '.') + "." + methodName;
    if (!name.equals(methodName)) {
      id += "[" + cases.merge(id, 1, Integer::sum) + "]";
    }
    TreeSet<String> tags = new TreeSet<>(test.getTags().stream().map(TestTag::getName).toList());
    return new ListedCheck(
        test.getUniqueId(),
        new Check(id, name, List.copyOf(tags)),
        testClass,
        ListedCheck.isMarked(plan, test, Ignore.class),
        ListedCheck.ownLimitOf(plan, test));
  }

  private static void addTests(TestPlan plan, TestIdentifier node, List<TestIdentifier> tests) {
    if (node.isTest()) {
      tests.add(node);
    }
    plan.getChildren(node).forEach(child -> addTests(plan, child, tests));
  }

  /** JUnit 4 would pass over such a class without a word. */
  private static void requirePublic(Class<?> type) {
    if (!Modifier.isPublic(type.getModifiers())
        && Stream.of(type.getDeclaredMethods()).anyMatch(m -> m.isAnnotationPresent(Test.class))) {
      throw new IllegalStateException(
          "JUnit 4 runs only public classes; make " + type.getName() + " public");
    }
  }

  private static String whyUnusable(String testClass, CheckLoader loader) {
    Request request =
        Request.aClass(DiscoverySelectors.selectClass(loader, testClass).getJavaClass());
    return new JUnitCore()
        .run(request).getFailures().stream()
            .filter(failure -> failure.getTestHeader().startsWith(UNUSABLE_CLASS))
            .map(failure -> testClass + ": " + FailureText.root(failure.getException()))
            .findFirst()
            .orElse("JUnit 4 cannot run " + testClass);
  }

  /** The method, case and class of a test, such as "adds[0](SumTest)". */
  private static String description(TestIdentifier test) {
    return test.getUniqueIdObject().getLastSegment().getValue();
  }

  /** The class through which JUnit found a test. */
  private static String runner(TestIdentifier test) {
    return test.getUniqueIdObject().getSegments().get(1).getValue();
  }
}
