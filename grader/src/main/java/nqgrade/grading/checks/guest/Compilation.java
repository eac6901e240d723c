package nqgrade.grading.checks.guest;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import nqgrade.grading.checks.protocol.ClassNames;
import org.jspecify.annotations.Nullable;

/** One pass of the compiler over the checks, stopped where every name has been resolved. */
final class Compilation {
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-nowarn",
          "-parameters",
          "-Xmaxerrs",
          "100000",
          "--should-stop=ifError=FLOW",
          "-XDstringConcat=inline");

  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private final Set<String> identifiers = new HashSet<>();
  private final List<CompilationUnitTree> units = new ArrayList<>();
  private final CompilerFiles files;
  private final JavacTask task;
  private final Trees trees;

  /**
   * Hides a class of the submission that is not {@code expected} if the checks use its name.
   * Otherwise a class named {@code Math} or {@code Assertions} would take the place of the one that
   * the checks mean.
   */
  Compilation(
      StandardJavaFileManager classPath,
      Map<String, String> sources,
      BuiltClasses built,
      Predicate<String> expected,
      List<String> flags)
      throws IOException {
    files = new CompilerFiles(classPath, built, name -> expected.test(name) || !mentions(name));
    List<JavaFileObject> inputs = new ArrayList<>();
    sources.forEach((name, text) -> inputs.add(CompilerFiles.source(name, text)));
    task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(
                    Writer.nullWriter(),
                    files,
                    diagnostics,
                    Stream.concat(OPTIONS.stream(), flags.stream()).toList(),
                    null,
                    inputs);
    trees = Trees.instance(task);
    task.parse().forEach(units::add);
    forEachTree(
        path -> {
          if (path.getLeaf() instanceof IdentifierTree identifier) {
            identifiers.add(identifier.getName().toString());
          }
        });
    task.analyze();
  }

  /** Whether the simple name of this class stands anywhere in the checks. */
  boolean mentions(String className) {
    return identifiers.contains(ClassNames.simpleNameOf(className));
  }

  List<Diagnostic<? extends JavaFileObject>> errors() {
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }

  /** Writes the classes. The trees are of no more use afterwards. */
  CompilerFiles generate() throws IOException {
    task.generate();
    return files;
  }

  /** Visits every node of every source, each before those inside it. */
  void forEachTree(Consumer<TreePath> visitor) {
    for (CompilationUnitTree unit : units) {
      new TreePathScanner<@Nullable Void, @Nullable Void>() {
        @Override
        public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
          if (tree != null) {
            visitor.accept(new TreePath(getCurrentPath(), tree));
          }
          return super.scan(tree, null);
        }
      }.scan(new TreePath(unit), null);
    }
  }

  Trees trees() {
    return trees;
  }

  Elements elements() {
    return task.getElements();
  }

  /** What a node declares or refers to. */
  @Nullable Element elementAt(TreePath path) {
    return trees.getElement(path);
  }

  static String fileOf(TreePath path) {
    return path.getCompilationUnit().getSourceFile().getName();
  }

  int start(TreePath path) {
    return (int)
        trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
  }

  /** Negative for a node that the compiler added. */
  int end(TreePath path) {
    return (int)
        trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), path.getLeaf());
  }

  long firstLine(TreePath path) {
    return path.getCompilationUnit().getLineMap().getLineNumber(Math.max(0, start(path)));
  }

  long lastLine(TreePath path) {
    return path.getCompilationUnit().getLineMap().getLineNumber(Math.max(0, end(path)));
  }
}
