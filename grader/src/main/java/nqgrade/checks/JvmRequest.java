package nqgrade.checks;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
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
 * @param limit the time for each check
 */
record JvmRequest(Suite material, Map<String, byte[]> classes, List<String> wanted, Duration limit)
    implements Serializable {

  /**
   * What is the same for every submission.
   *
   * @param files the suite's sources, in UTF-8, and its resources
   * @param templateClasses binary names
   */
  record Suite(Map<String, byte[]> files, Set<String> templateClasses) implements Serializable {}

  static JvmRequest listing(Suite material, Duration limit) {
    return new JvmRequest(material, Map.of(), List.of(), limit);
  }

  static JvmRequest running(
      Suite material, Map<String, byte[]> classes, List<String> wanted, Duration limit) {
    return new JvmRequest(material, Map.copyOf(classes), List.copyOf(wanted), limit);
  }

  static JvmRequest decode(String text) throws IOException, ClassNotFoundException {
    InputStream bytes = new ByteArrayInputStream(Base64.getDecoder().decode(text));
    try (ObjectInputStream in = new ObjectInputStream(bytes)) {
      return (JvmRequest) in.readObject();
    }
  }

  String encoded() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(this);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}
