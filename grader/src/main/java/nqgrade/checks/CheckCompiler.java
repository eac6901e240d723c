package nqgrade.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the checks against the classes in the working folder. Sources and classes stay in
 * memory, where the submission cannot edit them.
 */
final class CheckCompiler extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private static final int MOST_ERRORS = 5;

  private final Set<String> templateClasses;
  private final Set<String> namesInChecks = new HashSet<>();
  private final Map<String, byte[]> classes = new TreeMap<>();

  private CheckCompiler(StandardJavaFileManager files, Set<String> templateClasses) {
    super(files);
    this.templateClasses = templateClasses;
  }

  /** Journals and returns the classes, or journals the errors and returns none. */
  static Map<String, byte[]> compile(JvmRequest.Suite material, Journal journal)
      throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    StandardJavaFileManager standard = compiler.getStandardFileManager(diagnostics, null, UTF_8);
    standard.setLocationFromPaths(
        StandardLocation.CLASS_PATH,
        List.of(Path.of(System.getProperty("java.class.path")), Path.of(".")));
    standard.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    try (CheckCompiler files = new CheckCompiler(standard, material.templateClasses())) {
      List<JavaFileObject> sources = new ArrayList<>();
      material
          .files()
          .forEach(
              (name, bytes) -> {
                if (name.endsWith(".java")) {
                  sources.add(new Source(name, new String(bytes, UTF_8)));
                }
              });
      List<String> options =
          List.of("-proc:none", "-nowarn", "-parameters", "-XDstringConcat=inline");
      JavacTask task =
          (JavacTask)
              compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, sources);
      files.noteNames(task);
      task.generate();
      String errors =
          diagnostics.getDiagnostics().stream()
              .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
              .limit(MOST_ERRORS)
              .map(Object::toString)
              .collect(Collectors.joining("\n"));
      if (!errors.isEmpty() || files.classes.isEmpty()) {
        String reason = errors.isEmpty() ? "they declare no class" : errors;
        journal.write(JournalEvent.of(JournalEvent.Kind.NOT_COMPILED, FailureText.bounded(reason)));
        return Map.of();
      }
      files.classes.forEach(
          (name, bytes) ->
              journal.write(
                  new JournalEvent(
                      JournalEvent.Kind.CLASS, name, Base64.getEncoder().encodeToString(bytes))));
      return files.classes;
    }
  }

  private void noteNames(JavacTask task) throws IOException {
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
        namesInChecks.add(identifier.getName().toString());
        return null;
      }
    }.scan(task.parse(), null);
  }

  /**
   * Hides a class that the student added if the checks use its name. Otherwise a class named {@code
   * Math} or {@code Assertions} would take the place of the one that the checks mean.
   */
  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    List<JavaFileObject> visible = new ArrayList<>();
    for (JavaFileObject file : super.list(location, packageName, kinds, recurse)) {
      if (location != StandardLocation.CLASS_PATH || !shadows(file)) {
        visible.add(file);
      }
    }
    return visible;
  }

  private boolean shadows(JavaFileObject file) {
    String name = inferBinaryName(StandardLocation.CLASS_PATH, file);
    return namesInChecks.contains(name.substring(name.lastIndexOf('.') + 1))
        && !templateClasses.contains(name)
        && "file".equals(file.toUri().getScheme());
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(URI.create("memory:/output"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(name, toByteArray());
          }
        };
      }
    };
  }

  @Override
  public boolean contains(Location location, FileObject file) throws IOException {
    return file instanceof Source || super.contains(location, file);
  }

  private static final class Source extends SimpleJavaFileObject {
    private final String name;
    private final String text;

    Source(String name, String text) {
      super(Path.of("/", name).toUri(), Kind.SOURCE);
      this.name = name;
      this.text = text;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }
}
