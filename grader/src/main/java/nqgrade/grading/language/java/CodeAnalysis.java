package nqgrade.grading.language.java;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import nqgrade.model.CallCycle;
import nqgrade.model.CodeFacts;
import nqgrade.sandbox.Workspace;
import org.objectweb.asm.tree.ClassNode;

/** Works out the {@link CodeFacts} of a built submission. */
public final class CodeAnalysis {
  private CodeAnalysis() {}

  /**
   * Empty if the build left no classes of the student's, or they are damaged or too large.
   *
   * @param runCommand the command that starts the program, or empty if any method may be called
   * @param provided the course's files and folders, whose classes are not the student's
   */
  public static Optional<CodeFacts> of(
      Workspace built, String product, String runCommand, List<Path> provided) throws IOException {
    CompiledClasses classes = new CompiledClasses(built, product, !runCommand.isEmpty());
    if (classes.byName().isEmpty()) {
      return Optional.empty();
    }
    ClassOrigins origins = new ClassOrigins(built, provided);
    if (classes.byName().values().stream().noneMatch(origins::isStudents)) {
      return Optional.empty();
    }
    try {
      ClassHierarchy hierarchy = new ClassHierarchy(classes.byName());
      CallGraph calls =
          CallGraph.from(hierarchy, EntryPoints.of(hierarchy, classes.mainClass(), runCommand));
      CallCycle cycle = new CycleFinder(calls, origins).find().orElse(null);
      Map<String, ClassNode> notProvided = new TreeMap<>(classes.byName());
      notProvided.values().removeIf(origins::isProvided);
      return Optional.of(
          new CodeFacts(
              cycle != null || CallGraph.ofAllCode(new ClassHierarchy(notProvided)).hasCycle(),
              cycle,
              ClassUses.in(classes.byName(), origins),
              null));
    } catch (CallGraph.TooManyCallsException tooLarge) {
      return Optional.empty();
    } catch (RuntimeException e) {
      // Only the rules on code depend on this, so the rest of the grading goes on.
      return Optional.of(new CodeFacts(false, null, Map.of(), e.toString()));
    }
  }
}
