package nqgrade.checks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Loads the checks, the libraries and the submission together, as each may use what is
 * package-private in the others. A name is looked for in the JDK and our jar, then in the checks,
 * then in the libraries, and only then in the submission.
 */
final class CheckLoader extends URLClassLoader {
  private final JvmRequest.Suite suite;
  private final Map<String, byte[]> classes;
  private final BuiltClasses built;
  private final URLClassLoader submissionFiles;
  private final Consumer<String> staticFields;

  /** {@code staticFields} hears of those of each class of the submission that gets loaded. */
  CheckLoader(
      JvmRequest.Suite suite,
      Map<String, byte[]> classes,
      BuiltClasses built,
      Consumer<String> staticFields) {
    super(urlsOf(suite.libraryPaths()), getSystemClassLoader());
    this.suite = suite;
    this.classes = classes;
    this.built = built;
    this.submissionFiles = new URLClassLoader(urlsOf(built.roots()), null);
    this.staticFields = staticFields;
    // The student's own `assert` statements stay off, as under a plain `java` command.
    classes.keySet().forEach(name -> setClassAssertionStatus(name, true));
  }

  /** The binary names of the checks' classes. */
  Set<String> checkClasses() {
    return classes.keySet();
  }

  boolean isLibraryClass(String name) {
    return super.findResource(name.replace('.', '/') + ".class") != null;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes != null) {
      return defineClass(name, bytes, 0, bytes.length);
    }
    BuiltClasses.Entry own = built.get(name);
    if (own == null) {
      return super.findClass(name);
    }
    own.staticFields.forEach(staticFields);
    CodeSource source = new CodeSource(own.root, (CodeSigner[]) null);
    return defineClass(name, own.bytes, 0, own.bytes.length, source);
  }

  @Override
  public @Nullable URL findResource(String name) {
    try {
      Enumeration<URL> all = findResources(name);
      return all.hasMoreElements() ? all.nextElement() : null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The submission's files are resources too, except those that would configure a library. */
  @Override
  public Enumeration<URL> findResources(String name) throws IOException {
    List<URL> found = new ArrayList<>();
    if (suite.hasResource(name)) {
      found.add(urlOf(Path.of(suite.folder(), name)));
    }
    found.addAll(Collections.list(super.findResources(name)));
    boolean configures = name.startsWith("META-INF/") || name.equals("junit-platform.properties");
    if (found.isEmpty() && !configures) {
      return submissionFiles.findResources(name);
    }
    return Collections.enumeration(found);
  }

  @Override
  public void close() throws IOException {
    try (submissionFiles) {
      super.close();
    }
  }

  static URL[] urlsOf(List<Path> paths) {
    return paths.stream().map(CheckLoader::urlOf).toArray(URL[]::new);
  }

  private static URL urlOf(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
