package nqgrade.grading.rubric;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.base.files.YamlValue;
import nqgrade.sandbox.host.Jdk;

/**
 * A rubric's {@code java-options}.
 *
 * @param compiler flags for nqgrade's own javac, which compiles the checks and {@code
 *     build.sources}
 * @param runtime flags for the JVM of the checks
 */
record JavaOptions(List<String> compiler, List<String> runtime) {
  private static final String PREVIEW = "--enable-preview";

  static JavaOptions read(YamlValue root) {
    YamlValue options = root.section("java-options").allow("compiler", "runtime");
    if (root.find("checks").isEmpty()) {
      if (options.find("runtime").isPresent()) {
        throw options
            .get("runtime")
            .error(
                "`runtime` is for the JVM of JUnit checks; here, write the flags into"
                    + " `run.command`");
      }
      if (options.find("compiler").isPresent() && root.section("build").find("sources").isEmpty()) {
        throw options
            .get("compiler")
            .error(
                "`compiler` is for JUnit checks and `build.sources`; here, write the flags into"
                    + " `build.command`");
      }
    }
    List<String> compiler = flags(options.section("compiler"));
    List<String> runtime = flags(options.section("runtime"));
    if (compiler.contains(PREVIEW)) {
      // A JDK has the previews of its own release only, and their classes run only with the flag.
      if (!namesRelease(compiler)) {
        Collections.addAll(compiler, "--release", Integer.toString(Jdk.current().feature()));
      }
      runtime.add(PREVIEW);
    }
    return new JavaOptions(List.copyOf(compiler), List.copyOf(runtime));
  }

  /** The compiler's flags, with the rubric's release unless they name one or this JDK is older. */
  List<String> compilerFor(int release) {
    return namesRelease(compiler) || release > Jdk.current().feature()
        ? compiler
        : Stream.concat(compiler.stream(), Stream.of("--release", Integer.toString(release)))
            .toList();
  }

  private static boolean namesRelease(List<String> flags) {
    // javac refuses the last three beside --release.
    return flags.stream()
        .anyMatch(
            flag -> flag.matches("--?(release|source|target|add-exports|add-reads|system)(=.*)?"));
  }

  /** An item may be a flag with its value, as in "--release 17". */
  private static List<String> flags(YamlValue list) {
    List<String> flags = new ArrayList<>();
    for (String item : list.texts()) {
      flags.addAll(
          item.matches("(?s)-[^=\\s]+\\s.*") ? List.of(item.split("\\s+")) : List.of(item));
    }
    if (!flags.isEmpty() && !flags.get(0).startsWith("-")) {
      throw list.error(
          "`"
              + list.key()
              + "` is a list of flags, such as [--enable-preview], and `"
              + flags.get(0)
              + "` is none");
    }
    return flags;
  }
}
