package nqgrade.grading.checks.protocol;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.model.Check;
import org.junit.jupiter.api.Timeout;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * A check with what is needed to run and to pack it.
 *
 * @param uniqueId JUnit's name for it
 * @param testClass the binary name of the class that holds it, or of a class around that
 * @param disabled whether JUnit would skip it for every submission
 * @param ownLimit the time-out that it declares, or zero
 */
public record ListedCheck(
    String uniqueId, Check check, String testClass, boolean disabled, Duration ownLimit) {
  public JournalEvent asEvent() {
    List<String> fields =
        new ArrayList<>(
            List.of(
                check.id(),
                check.name(),
                testClass,
                Boolean.toString(disabled),
                ownLimit.toString()));
    fields.addAll(check.tags());
    return new JournalEvent(JournalEvent.Kind.FOUND, uniqueId, String.join("\n", fields));
  }

  public static ListedCheck from(JournalEvent event) {
    List<String> fields = List.of(event.text().split("\n", -1));
    return new ListedCheck(
        event.subject(),
        new Check(fields.get(0), fields.get(1), fields.subList(5, fields.size())),
        fields.get(2),
        Boolean.parseBoolean(fields.get(3)),
        Duration.parse(fields.get(4)));
  }

  /** Whether the method of a node, or a class that it runs in, has an annotation. */
  public static boolean isMarked(
      TestPlan plan, TestIdentifier node, Class<? extends Annotation> mark) {
    return nearest(plan, node, mark).isPresent();
  }

  /**
   * The time-out of a node's method, or else of the nearest class around it that has one; or zero.
   */
  public static Duration ownLimitOf(TestPlan plan, TestIdentifier node) {
    return nearest(plan, node, Timeout.class)
        .map(own -> Duration.ofNanos(own.unit().toNanos(own.value())))
        .orElse(Duration.ZERO);
  }

  private static <A extends Annotation> Optional<A> nearest(
      TestPlan plan, TestIdentifier node, Class<A> mark) {
    return AnnotationSupport.findAnnotation(
            node.getSource().flatMap(ListedCheck::declaration), mark)
        .or(() -> plan.getParent(node).flatMap(parent -> nearest(plan, parent, mark)));
  }

  private static Optional<AnnotatedElement> declaration(TestSource source) {
    if (source instanceof MethodSource method) {
      return Optional.of(method.getJavaMethod());
    }
    return source instanceof ClassSource type ? Optional.of(type.getJavaClass()) : Optional.empty();
  }
}
