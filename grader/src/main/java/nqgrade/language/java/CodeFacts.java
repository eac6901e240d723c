package nqgrade.language.java;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import nqgrade.sandbox.Workspace;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/**
 * What a submission's compiled classes show. Records keep this, so that a change of the rules needs
 * no new build. An older record may hold the first fact only; rules are never applied to such a
 * record, because a new version of nqgrade builds everything again.
 *
 * @param mayRecurse whether some method that the course did not provide, reachable or not, may call
 *     itself, directly or through others
 * @param cycle recursion that the program can reach, a sure one if there is any; null for none
 * @param uses each class that the student uses but did not write, by its full name, with the first
 *     place of use, such as "Main.java, line 12"
 */
public record CodeFacts(
    boolean mayRecurse,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable CallCycle cycle,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> uses) {
  public CodeFacts {
    uses = Collections.unmodifiableMap(new TreeMap<>(Objects.requireNonNullElse(uses, Map.of())));
  }

  /**
   * Empty if the build left no classes of the student's, or they are damaged or too large.
   *
   * @param runCommand the command that starts the program, or empty if any method may be called
   * @param provided the course's files and folders, whose classes are not the student's
   */
  public static Optional<CodeFacts> read(
      Workspace built, String product, String runCommand, List<Path> provided) throws IOException {
    CompiledClasses classes = new CompiledClasses(built, product);
    if (classes.byName().isEmpty()) {
      return Optional.empty();
    }
    ClassOrigins origins = new ClassOrigins(built, provided);
    if (classes.byName().values().stream().noneMatch(origins::isStudents)) {
      return Optional.empty();
    }
    try {
      ClassHierarchy hierarchy = new ClassHierarchy(classes.byName());
      ReachableCalls calls =
          new ReachableCalls(hierarchy, EntryPoints.of(hierarchy, classes.mainClass(), runCommand));
      CallCycle cycle = new CycleFinder(calls, origins).find().orElse(null);
      Map<String, ClassNode> notProvided = new TreeMap<>(classes.byName());
      notProvided.values().removeIf(origins::isProvided);
      return Optional.of(
          new CodeFacts(
              cycle != null || new CallGraph(notProvided).hasCycle(),
              cycle,
              ClassUses.in(classes.byName(), origins)));
    } catch (RuntimeException malformedOrTooLarge) {
      // The library checks a class's descriptors only when they are used.
      return Optional.empty();
    }
  }
}
