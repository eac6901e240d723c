package nqgrade.program;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import nqgrade.sandbox.Workspace;

/**
 * A workspace's files as the build left them. Every launch starts from them, so that a log or a
 * temporary file of one run can never cost another.
 */
final class BuiltState {
  private static final int LARGEST_KEPT = 1 << 20;
  private static final int ALL_KEPT = 8 << 20;

  private final Workspace workspace;
  private final Set<String> names;
  private final Map<String, byte[]> contents = new HashMap<>();

  /** The content of a very large file is not kept, so a change to one stays. */
  BuiltState(Workspace workspace) throws IOException {
    this.workspace = workspace;
    this.names = new LinkedHashSet<>(workspace.files());
    long kept = 0;
    for (String name : names) {
      if (!name.endsWith(".class") && !name.endsWith(".java") && kept < ALL_KEPT) {
        byte[] content = start(name);
        if (content.length <= LARGEST_KEPT) {
          contents.put(name, content);
          kept += content.length;
        }
      }
    }
  }

  void restore() throws IOException {
    Set<String> present = new HashSet<>(workspace.files());
    for (String name : present) {
      if (!names.contains(name)) {
        workspace.delete(name);
      }
    }
    for (Map.Entry<String, byte[]> file : contents.entrySet()) {
      if (!present.contains(file.getKey())
          || !Arrays.equals(start(file.getKey()), file.getValue())) {
        workspace.write(file.getKey(), file.getValue());
      }
    }
  }

  private byte[] start(String name) throws IOException {
    try (InputStream in = workspace.read(name)) {
      return in.readNBytes(LARGEST_KEPT + 1);
    }
  }
}
