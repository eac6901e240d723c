import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.lang.reflect.Field;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The student's program, compiled again in memory with {@link Probes} in it. */
record WatchedCode(Map<String, byte[]> classes) {
  private static final String LOADER = "watched";

  /** Kept for the next check, as compiling takes longer than all the searches together. */
  private static WatchedCode compiled;

  /** Compiles hw7.java, and any file beside it that the build compiled with it, once. */
  static WatchedCode compile() throws IOException {
    if (compiled == null) {
      List<JavaFileObject> sources = new ArrayList<>(List.of(Probes.receiver()));
      try (DirectoryStream<Path> files = Files.newDirectoryStream(Program.folder(), "*.java")) {
        for (Path file : files) {
          if (wasBuilt(file)) {
            String text = new String(Files.readAllBytes(file), UTF_8);
            sources.add(Probes.addTo(file.getFileName().toString(), text));
          }
        }
      }
      compiled = new WatchedCode(compile(sources));
    }
    return compiled;
  }

  /**
   * Whether the build used this source. A spare ChessBoard.java has a class file too, but that came
   * from hw7.java. A class file names its source, after the length of that name in two bytes.
   */
  private static boolean wasBuilt(Path source) throws IOException {
    String name = source.getFileName().toString();
    Path built = source.resolveSibling(name.replaceFirst("java$", "class"));
    String entry = "\0" + (char) name.getBytes(UTF_8).length + name;
    return name.equals("hw7.java")
        || (Files.exists(built) && new String(Files.readAllBytes(built), UTF_8).contains(entry));
  }

  static boolean isWatched(Class<?> type) {
    return type.getClassLoader() != null && LOADER.equals(type.getClassLoader().getName());
  }

  /** The program with fresh classes, telling {@code watcher} what it does. */
  Program load(int size, Watcher watcher) throws IOException {
    ClassLoader loader =
        new URLClassLoader(LOADER, Program.classPath(), ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            return bytes == null
                ? super.findClass(name)
                : defineClass(name, bytes, 0, bytes.length);
          }
        };
    Runnable called = watcher::called;
    BiConsumer<Object, int[]> moved =
        (board, move) -> watcher.moved(board, new Move(move[0] == 1, new Square(move[1], move[2])));
    try {
      for (Field field : loader.loadClass(Probes.RECEIVER).getFields()) {
        field.set(null, field.getType() == Runnable.class ? called : moved);
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return new Program(loader, size);
  }

  private static Map<String, byte[]> compile(List<JavaFileObject> sources) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StringWriter errors = new StringWriter();
    try (JavaFileManager files =
        new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, UTF_8)) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return output(name, classes);
          }
        }) {
      List<String> options =
          List.of("-proc:none", "-nowarn", "-classpath", Program.folder().toString());
      if (!compiler.getTask(errors, files, null, options, null, sources).call()) {
        throw new AssertionError("Your program could not be prepared for watching:\n" + errors);
      }
    }
    return classes;
  }

  private static JavaFileObject output(String name, Map<String, byte[]> classes) {
    return new SimpleJavaFileObject(URI.create("memory:/output"), JavaFileObject.Kind.CLASS) {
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
}
