package nqgrade.base.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** One source file, parsed when its tree is first asked for. */
public final class JavaFile {
  public static final int MAX_BYTES = 512 << 10;

  /** Low enough for any walk of the tree to fit in a thread's ordinary stack. */
  public static final int MAX_NESTING = 400;

  private final String name;
  private final String text;
  private boolean tooLarge;
  private boolean parsed;
  private boolean hasErrors;
  private @Nullable CompilationUnitTree tree;
  private @Nullable SourcePositions positions;

  private JavaFile(String name, String text, boolean tooLarge) {
    this.name = name;
    this.text = text;
    this.tooLarge = tooLarge;
  }

  public static JavaFile of(String name, String text) {
    return new JavaFile(name, text, false);
  }

  public static JavaFile tooLarge(String name) {
    return new JavaFile(name, "", true);
  }

  public String name() {
    return name;
  }

  /** The parsed code; empty when it has a syntax error or is too large. */
  public Optional<CompilationUnitTree> tree() throws IOException {
    return recoveredTree().filter(unit -> !hasErrors);
  }

  /** What the parser makes of the code, syntax errors or not; empty when it is too large. */
  public Optional<CompilationUnitTree> recoveredTree() throws IOException {
    if (!parsed && !tooLarge) {
      parse();
      parsed = true;
    }
    return Optional.ofNullable(tree);
  }

  /** Whether the file is past a limit on size or nesting, so that it may be valid Java unseen. */
  public boolean isTooLarge() throws IOException {
    return tree().isEmpty() && tooLarge;
  }

  /** The line, counted from 1, on which a part of the parsed code starts. */
  public int lineOf(Tree part) {
    CompilationUnitTree unit = Objects.requireNonNull(tree);
    long start = Objects.requireNonNull(positions).getStartPosition(unit, part);
    return (int) unit.getLineMap().getLineNumber(Math.max(0, start));
  }

  /** The annotations of a class, method or field, by their names without the package. */
  public static Map<String, AnnotationTree> annotationsOf(Tree declaration) {
    ModifiersTree modifiers =
        declaration instanceof MethodTree method
            ? method.getModifiers()
            : declaration instanceof VariableTree field
                ? field.getModifiers()
                : declaration instanceof ClassTree type ? type.getModifiers() : null;
    Map<String, AnnotationTree> byName = new LinkedHashMap<>();
    if (modifiers != null) {
      modifiers
          .getAnnotations()
          .forEach(
              mark ->
                  byName.put(mark.getAnnotationType().toString().replaceFirst(".*\\.", ""), mark));
    }
    return byName;
  }

  /** Where in the text a part of the parsed code starts. */
  public int startOf(Tree part) {
    return (int) Objects.requireNonNull(positions).getStartPosition(tree, part);
  }

  public int endOf(Tree part) {
    return (int) Objects.requireNonNull(positions).getEndPosition(tree, part);
  }

  private void parse() throws IOException {
    // The parser looks ahead from every bracket, which takes quadratic time on a deep nest.
    if (JavaText.nesting(text) > MAX_NESTING) {
      tooLarge = true;
      return;
    }
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new IOException("this Java has no compiler; run nqgrade with a JDK, not a JRE");
    }
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (JavaFileManager files = compiler.getStandardFileManager(diagnostics, null, UTF_8)) {
      List<String> options = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "1");
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  Writer.nullWriter(), files, diagnostics, options, null, List.of(asSource()));
      CompilationUnitTree unit = task.parse().iterator().next();
      tooLarge = new Depth().exceeds(unit);
      hasErrors =
          diagnostics.getDiagnostics().stream()
              .anyMatch(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR);
      if (!tooLarge) {
        tree = unit;
        positions = Trees.instance(task).getSourcePositions();
      }
    } catch (StackOverflowError | IllegalStateException e) {
      // Nesting without brackets overflows the parser's stack, and the compiler may wrap the error.
      tooLarge = true;
    }
  }

  private JavaFileObject asSource() {
    return new SimpleJavaFileObject(URI.create("text:/Source.java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }

  private static final class Depth extends TreeScanner<@Nullable Void, Integer> {
    private boolean exceeded;

    boolean exceeds(Tree root) {
      scan(root, 0);
      return exceeded;
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, Integer depth) {
      exceeded |= depth > MAX_NESTING;
      return exceeded ? null : super.scan(tree, depth + 1);
    }
  }
}
