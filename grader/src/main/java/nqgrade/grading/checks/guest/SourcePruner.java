package nqgrade.grading.checks.guest;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import nqgrade.grading.checks.protocol.ExpectedCode;
import org.jspecify.annotations.Nullable;

/**
 * Cuts out of the checks' sources what does not compile with a submission, so that the rest can
 * run. The body of a method or lambda becomes a {@link MissingCodeError}. A declaration is removed,
 * and with it all that refers to it. Every line keeps its number.
 */
final class SourcePruner {
  private static final String THROW = "{ throw new " + MissingCodeError.class.getName() + "(";
  private static final String SET_UP = "Before(Each|All|Class)?";

  /** Marks of members that act without being called by name, so their class needs them. */
  private static final String ESSENTIAL =
      "Override|(Before|After)(Each|All|Class)?|(Class)?Rule|RegisterExtension";

  private record Cut(String file, int start, int end, String replacement) {}

  private final Compilation compilation;
  private final Map<String, String> sources;
  private final SignatureComparison comparison;
  private final Map<String, List<TreePath>> treesByFile = new LinkedHashMap<>();
  private final Map<Tree, Cut> cuts = new LinkedHashMap<>();
  private final Map<Element, String> removed = new LinkedHashMap<>();

  SourcePruner(
      Compilation compilation,
      Map<String, String> sources,
      ExpectedCode expected,
      BuiltClasses built) {
    this.compilation = compilation;
    this.sources = sources;
    comparison = new SignatureComparison(expected, built, compilation.elements());
    compilation.forEachTree(
        path -> {
          if (compilation.end(path) >= 0) {
            treesByFile.computeIfAbsent(Compilation.fileOf(path), f -> new ArrayList<>()).add(path);
          }
        });
    compilation.errors().forEach(this::cutAtError);
    expected.uses().stream()
        .filter(use -> !built.names().contains(use.owner()))
        .forEach(this::cutAtMissingClass);
    int known = 0;
    while (removed.size() > known) {
      known = removed.size();
      treesByFile.values().forEach(trees -> trees.forEach(this::cutIfItNeedsRemoved));
    }
  }

  /** The sources after the cuts, which may bring more errors to light. */
  Map<String, String> prunedSources() {
    Map<String, String> pruned = new TreeMap<>();
    sources.forEach((file, text) -> pruned.put(file, pruned(file, text)));
    return pruned;
  }

  /** Why each declaration was removed, by its simple name. */
  Map<String, String> reasonsForRemoval() {
    Map<String, String> reasons = new HashMap<>();
    removed.forEach((element, why) -> reasons.putIfAbsent(element.getSimpleName().toString(), why));
    return reasons;
  }

  private void cutAtError(Diagnostic<? extends JavaFileObject> error) {
    String file = error.getSource() == null ? "" : error.getSource().getName();
    String words = "The compiler says: " + error.getMessage(Locale.ROOT);
    treesByFile.getOrDefault(file, List.of()).stream()
        .filter(path -> compilation.start(path) <= error.getPosition())
        .filter(path -> error.getPosition() < compilation.end(path))
        .reduce((outer, inner) -> inner)
        .ifPresent(path -> cutAround(path, reasonAt(path, words)));
  }

  /** Without the student's {@code LinkedList}, the checks may compile with the JDK's instead. */
  private void cutAtMissingClass(ExpectedCode.Use use) {
    String name = use.owner().replaceFirst(".*[.$]", "");
    for (TreePath path : treesByFile.getOrDefault(use.file(), List.of())) {
      if (path.getLeaf() instanceof IdentifierTree identifier
          && identifier.getName().contentEquals(name)
          && compilation.firstLine(path) == use.line()) {
        cutAround(path, reasonAt(path, ""));
      }
    }
  }

  private void cutIfItNeedsRemoved(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof IdentifierTree
        || tree instanceof MemberSelectTree
        || tree instanceof MemberReferenceTree
        || tree instanceof NewClassTree) {
      String reason = removed.get(compilation.elementAt(path));
      if (reason != null) {
        cutAround(path, reason);
      }
    }
  }

  /** What differs in the statement or declaration around a node, or else the compiler's words. */
  private String reasonAt(TreePath node, String compilerWords) {
    TreePath path = node;
    while (!(path.getLeaf() instanceof StatementTree
        || path.getLeaf() instanceof MethodTree
        || path.getLeaf() instanceof ImportTree
        || path.getParentPath() == null)) {
      path = path.getParentPath();
    }
    String file = Compilation.fileOf(path);
    TreePath whole = path;
    return FailureText.bounded(
        comparison
            .differences(file, compilation.firstLine(node), compilation.lastLine(node))
            .or(
                () ->
                    comparison.differences(
                        file, compilation.firstLine(whole), compilation.lastLine(whole)))
            .orElse(compilerWords));
  }

  /** Makes the smallest cut that takes this node away. */
  private void cutAround(TreePath node, String reason) {
    for (TreePath path = node; path.getParentPath() != null; path = path.getParentPath()) {
      Element field = fieldSetUpBy(path);
      if (field != null) {
        cut(path, "");
        cutAround(compilation.trees().getPath(field), reason);
        return;
      }
      if (isBody(path)) {
        cut(path, THROW + compilation.elements().getConstantExpression(reason) + "); }");
        return;
      }
      if (path.getLeaf() instanceof ImportTree || isRemovable(path)) {
        remove(path, reason);
        return;
      }
    }
  }

  /**
   * Whether this is a body that can be replaced by a throw. If it was replaced already, that did
   * not help, and a larger cut is needed.
   */
  private boolean isBody(TreePath path) {
    Tree parent = path.getParentPath().getLeaf();
    Tree body =
        parent instanceof MethodTree method
            ? method.getBody()
            : parent instanceof LambdaExpressionTree lambda ? lambda.getBody() : null;
    return path.getLeaf().equals(body)
        && !Objects.requireNonNull(sources.get(Compilation.fileOf(path)))
            .startsWith(THROW, compilation.start(path));
  }

  /** The field that a statement of a set-up method assigns. Checks that ignore it can still run. */
  private @Nullable Element fieldSetUpBy(TreePath path) {
    if (path.getLeaf() instanceof ExpressionStatementTree statement
        && statement.getExpression() instanceof AssignmentTree assignment
        && path.getParentPath().getLeaf() instanceof BlockTree
        && path.getParentPath().getParentPath().getLeaf() instanceof MethodTree method
        && isMarked(method.getModifiers(), SET_UP)) {
      Element field = compilation.elementAt(new TreePath(path, assignment.getVariable()));
      if (field != null
          && field.getKind() == ElementKind.FIELD
          && compilation.trees().getPath(field) != null) {
        return field;
      }
    }
    return null;
  }

  private boolean isRemovable(TreePath path) {
    for (Tree outer : path.getParentPath()) {
      if (!(outer instanceof ClassTree || outer instanceof CompilationUnitTree)) {
        return false;
      }
    }
    if (path.getLeaf() instanceof VariableTree field) {
      Element element = compilation.elementAt(path);
      return element != null
          && element.getKind() == ElementKind.FIELD
          && path.getParentPath().getLeaf().getKind() != Tree.Kind.RECORD
          && !isMarked(field.getModifiers(), ESSENTIAL);
    }
    return path.getLeaf() instanceof MethodTree method
        ? compilation.end(path) >= 0 && !isMarked(method.getModifiers(), ESSENTIAL)
        : path.getLeaf() instanceof ClassTree;
  }

  private static boolean isMarked(ModifiersTree modifiers, String names) {
    return modifiers.getAnnotations().stream()
        .anyMatch(mark -> mark.getAnnotationType().toString().matches("(.*\\.)?(" + names + ")"));
  }

  private void remove(TreePath declaration, String reason) {
    // The fields of `Shape a, b;` start at the same place, and can only go together.
    for (TreePath path : Objects.requireNonNull(treesByFile.get(Compilation.fileOf(declaration)))) {
      if (path.getLeaf().getKind() == declaration.getLeaf().getKind()
          && compilation.start(path) == compilation.start(declaration)) {
        cut(path, "");
        Element element = compilation.elementAt(path);
        if (element != null) {
          removed.putIfAbsent(element, reason);
        }
      }
    }
  }

  private void cut(TreePath path, String replacement) {
    cuts.putIfAbsent(
        path.getLeaf(),
        new Cut(
            Compilation.fileOf(path), compilation.start(path), compilation.end(path), replacement));
  }

  private String pruned(String file, String text) {
    List<Cut> outermostFirst =
        cuts.values().stream()
            .filter(cut -> cut.file().equals(file))
            .sorted(Comparator.comparingInt(Cut::start).thenComparingInt(cut -> -cut.end()))
            .toList();
    StringBuilder pruned = new StringBuilder();
    int copied = 0;
    for (Cut cut : outermostFirst) {
      if (cut.start() >= copied) {
        pruned.append(text, copied, cut.start()).append(cut.replacement());
        pruned.append(text.substring(cut.start(), cut.end()).replaceAll("[^\r\n]", ""));
        copied = cut.end();
      }
    }
    return pruned.append(text, copied, text.length()).toString();
  }
}
