package nqgrade.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads the checks and the submission together, as checks may use what is package-private. A name
 * is looked for in the JDK and our jar, then in the checks, and only then in the submission.
 */
final class CheckLoader extends URLClassLoader {
  private final Map<String, byte[]> classes;
  private final Map<String, byte[]> resources;

  CheckLoader(Map<String, byte[]> classes, Map<String, byte[]> resources) throws IOException {
    super(new URL[] {Path.of("").toAbsolutePath().toUri().toURL()}, getSystemClassLoader());
    this.classes = classes;
    this.resources = new HashMap<>(resources);
    // The student's own `assert` statements stay off, as under a plain `java` command.
    classes.keySet().forEach(name -> setClassAssertionStatus(name, true));
  }

  /** The binary names of the checks' classes. */
  Set<String> checkClasses() {
    return classes.keySet();
  }

  void addResource(String name, String text) {
    resources.put(name, text.getBytes(UTF_8));
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
  }

  /** The submission's files are resources too, except those that would configure a library. */
  @Override
  public @Nullable URL findResource(String name) {
    byte[] bytes = resources.get(name);
    if (bytes != null) {
      return urlOf(name, bytes);
    }
    boolean configures = name.startsWith("META-INF/") || name.equals("junit-platform.properties");
    return configures ? null : super.findResource(name);
  }

  @Override
  public Enumeration<URL> findResources(String name) {
    return Collections.enumeration(Stream.ofNullable(findResource(name)).toList());
  }

  private static URL urlOf(String name, byte[] bytes) {
    URLStreamHandler handler =
        new URLStreamHandler() {
          @Override
          protected URLConnection openConnection(URL url) {
            return new URLConnection(url) {
              @Override
              public void connect() {}

              @Override
              public InputStream getInputStream() {
                return new ByteArrayInputStream(bytes);
              }
            };
          }
        };
    try {
      return new URL("checks", null, -1, "/" + name, handler);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
