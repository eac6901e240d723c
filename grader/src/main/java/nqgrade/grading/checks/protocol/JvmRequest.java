package nqgrade.grading.checks.protocol;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the grader asks of one JVM. It travels only into the sandbox; nothing that comes out is
 * deserialized.
 *
 * @param classes the checks as an earlier JVM compiled them, or none
 * @param wanted the unique ids of the checks to run; none asks for the list of all checks
 * @param limit the time for each check, and for all that runs between the checks
 * @param ownLimits the time for those checks that have another, by their unique ids
 * @param fresh whether each check gets all classes loaded anew
 */
public record JvmRequest(
    Suite suite,
    Map<String, byte[]> classes,
    List<String> wanted,
    Duration limit,
    Map<String, Duration> ownLimits,
    boolean fresh)
    implements Serializable {

  /**
   * What is the same for every JVM in one workspace.
   *
   * @param sources the text of each source file, by its name
   * @param folder where the JVM sees the checks' folder, which it can only read
   * @param resources the names of the other files in that folder
   * @param libraries where the JVM sees each jar
   * @param product the file that the build had to make
   */
  public record Suite(
      Map<String, String> sources,
      String folder,
      Set<String> resources,
      List<String> libraries,
      String product,
      CheckOptions options,
      ExpectedCode expected)
      implements Serializable {

    public List<Path> libraryPaths() {
      return libraries.stream().map(Path::of).toList();
    }

    /** Whether this names a file of the checks, or a folder that holds resources. */
    public boolean hasResource(String name) {
      String inside = name.endsWith("/") ? name : name + "/";
      return sources.containsKey(name)
          || resources.stream().anyMatch(file -> file.equals(name) || file.startsWith(inside));
    }
  }

  public static JvmRequest listing(Suite suite, Duration limit) {
    return new JvmRequest(suite, Map.of(), List.of(), limit, Map.of(), false);
  }

  public Duration limitOf(String uniqueId) {
    return ownLimits.getOrDefault(uniqueId, limit);
  }

  public boolean isListing() {
    return wanted.isEmpty();
  }

  public static JvmRequest decode(String text) throws IOException, ClassNotFoundException {
    InputStream bytes = new ByteArrayInputStream(Base64.getDecoder().decode(text));
    try (ObjectInputStream in = new ObjectInputStream(bytes)) {
      return (JvmRequest) in.readObject();
    }
  }

  public String encoded() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(this);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}
