import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Puts a call to a {@link Watcher} at the start of each method, on the line of its opening brace so
 * that line numbers stay true. Watching the board alone would miss a recursion that works on an
 * array of its own, and call it no recursion at all.
 */
final class Probes extends TreeScanner<Void, String> {
  static final String RECEIVER = "Probes$Receiver";

  private static final String CALLED = RECEIVER + ".called.run();";
  private static final String MOVED = RECEIVER + ".moved.accept(this, new int[] {%d, %s, %s});";

  private final TreeMap<Integer, String> insertions = new TreeMap<>();
  private final SourcePositions positions;
  private final CompilationUnitTree unit;

  private Probes(SourcePositions positions, CompilationUnitTree unit) {
    this.positions = positions;
    this.unit = unit;
  }

  /** The class that the probes call. */
  static JavaFileObject receiver() {
    return source(
        RECEIVER + ".java",
        """
        public class %s {
          public static java.lang.Runnable called;
          public static java.util.function.BiConsumer<java.lang.Object, int[]> moved;
        }
        """
            .formatted(RECEIVER));
  }

  /** The source with probes, and without its package line. */
  static JavaFileObject addTo(String name, String text) throws IOException {
    List<JavaFileObject> plain = List.of(source(name, text));
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(Writer.nullWriter(), null, null, List.of("-proc:none"), null, plain);
    CompilationUnitTree unit = task.parse().iterator().next();
    Probes probes = new Probes(Trees.instance(task).getSourcePositions(), unit);
    probes.scan(unit, "");
    StringBuilder probed = new StringBuilder(text);
    probes.insertions.descendingMap().forEach(probed::insert);
    if (unit.getPackage() != null) {
      int start = (int) probes.positions.getStartPosition(unit, unit.getPackage());
      probed.delete(start, text.indexOf(';', start) + 1);
    }
    return source(name, probed.toString());
  }

  @Override
  public Void visitClass(ClassTree type, String owner) {
    return super.visitClass(type, type.getSimpleName().toString());
  }

  @Override
  public Void visitMethod(MethodTree method, String owner) {
    String name = method.getName().toString();
    List<? extends VariableTree> parameters = method.getParameters();
    // Nothing may stand before a constructor's call of this(...) or super(...).
    // The board's size is asked for so often that watching it would take most of the time.
    boolean watched =
        !name.equals("<init>") && !(owner.equals("ChessBoard") && name.equals("size"));
    if (method.getBody() != null && watched) {
      String probe = CALLED;
      if (owner.equals("ChessBoard")
          && name.matches("placeQueen|removeQueen")
          && parameters.toString().matches("(final )?int \\S+, ?(final )?int \\S+")) {
        int places = name.equals("placeQueen") ? 1 : 0;
        probe += MOVED.formatted(places, parameters.get(0).getName(), parameters.get(1).getName());
      }
      insert(method.getBody(), probe);
    }
    return super.visitMethod(method, owner);
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree lambda, String owner) {
    if (lambda.getBody() instanceof BlockTree body) {
      insert(body, CALLED);
    }
    return super.visitLambdaExpression(lambda, owner);
  }

  private void insert(BlockTree body, String probe) {
    insertions.put((int) positions.getStartPosition(unit, body) + 1, probe);
  }

  private static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(Path.of("/", name).toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }
}
