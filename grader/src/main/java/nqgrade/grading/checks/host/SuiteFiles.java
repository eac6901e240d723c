package nqgrade.grading.checks.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import nqgrade.base.files.Digest;
import nqgrade.base.files.TextFile;
import nqgrade.base.files.Trees;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.grading.checks.protocol.ExpectedCode;
import nqgrade.grading.checks.protocol.JvmRequest;
import nqgrade.sandbox.Workspace;

/**
 * The files in a suite's folder.
 *
 * @param sources the text of each source file, by its name
 * @param resources the names of the other files
 */
record SuiteFiles(CheckSuite suite, Map<String, String> sources, Set<String> resources) {
  private static final int MAX_BYTES = 16 << 20;

  static SuiteFiles read(CheckSuite suite) throws IOException {
    Path folder = suite.folder();
    if (!Files.isDirectory(folder)) {
      throw new InputException(folder + " is not a folder of checks");
    }
    Map<String, String> sources = new TreeMap<>();
    Set<String> resources = new TreeSet<>();
    long total = 0;
    for (String name : Trees.files(folder)) {
      if (name.startsWith(".") || name.contains("/.") || name.endsWith(".class")) {
        continue;
      }
      Path file = folder.resolve(name);
      total += Files.size(file);
      if (total > MAX_BYTES) {
        throw new InputException(
            folder + " is larger than the limit of " + Amounts.bytes(MAX_BYTES));
      }
      if (name.endsWith(".java")) {
        sources.put(name, TextFile.read(file).text());
      } else {
        resources.add(name);
      }
    }
    return new SuiteFiles(suite, sources, resources);
  }

  /** Makes the folder and the libraries readable in a workspace. */
  JvmRequest.Suite sharedWith(Workspace workspace, ExpectedCode expected) throws IOException {
    List<String> libraries = new ArrayList<>();
    for (Path jar : suite.libraries()) {
      libraries.add(workspace.share(jar));
    }
    return new JvmRequest.Suite(
        sources,
        workspace.share(suite.folder()),
        resources,
        libraries,
        suite.product(),
        suite.options(),
        expected);
  }

  /** Changes whenever the list of checks may have. */
  String fingerprint() throws IOException {
    Digest digest = new Digest().add(Boolean.toString(suite.options().runDisabled()));
    sources.forEach((name, text) -> digest.add(name).add(text));
    for (String name : resources) {
      digest.add(name).add(suite.folder().resolve(name));
    }
    return digest.hex();
  }
}
