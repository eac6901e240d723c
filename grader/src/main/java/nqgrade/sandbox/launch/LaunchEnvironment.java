package nqgrade.sandbox.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.text.ShellCommand;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.host.Host;
import nqgrade.sandbox.host.Jdk;

/**
 * The variables of a launch. None comes from the user's own, so that nothing in a shell profile
 * changes a grade. {@link ProcessSettings} fixes the rest of what a process inherits.
 *
 * @param jdkHome where the launch sees the JDK
 * @param path the folders in which its programs are looked for
 */
public record LaunchEnvironment(
    Jdk jdk, Path jdkHome, List<Path> path, String temporary, Limits limits) {
  /** What a launch is told that its user is called. */
  public static final String USER = "student";

  private static final String JVM_OPTIONS = "JAVA_TOOL_OPTIONS";

  private static final int PADDED_BYTES = 4096;
  private static final int ROOMY_PROCESSES = 256;

  /** How many CPUs a launch is told that the machine has, where a runtime can be told. */
  private static final String CPUS = "2";

  /** The variables, with {@code first} at the head of PATH. */
  public Map<String, String> variables(List<Path> first) {
    String locale = Host.isMac() ? "en_US.UTF-8" : "C.UTF-8";
    String folders =
        Stream.of(first, List.of(jdkHome.resolve("bin")), path)
            .flatMap(List::stream)
            .map(Path::toString)
            .collect(Collectors.joining(":"));
    return Map.ofEntries(
        Map.entry("PATH", folders),
        Map.entry("JAVA_HOME", jdkHome.toString()),
        Map.entry("USER", USER),
        Map.entry("LOGNAME", USER),
        Map.entry("HOME", temporary),
        Map.entry("TMPDIR", temporary),
        // Without it, `clear` in a Makefile fails.
        Map.entry("TERM", "xterm"),
        Map.entry("LANG", locale),
        // The inner shell sets this to LANG; the programs before it start faster without a locale.
        Map.entry("LC_ALL", "C"),
        Map.entry("TZ", "UTC"),
        // Otherwise the order of a set of strings differs from run to run.
        Map.entry("PYTHONHASHSEED", "0"),
        Map.entry("PYTHONUTF8", "1"),
        Map.entry("PYTHON_CPU_COUNT", CPUS),
        // OpenMP reads this, and so does `nproc`, as in `make -j$(nproc)`.
        Map.entry("OMP_NUM_THREADS", CPUS),
        Map.entry(JVM_OPTIONS, jvmOptions()));
  }

  /**
   * The variables in a fixed order and of a fixed total size. They lie at the top of a program's
   * stack, so the length of a temporary folder's random name would otherwise move its local
   * variables, and change what the uninitialised ones hold.
   *
   * @param workingFolder which the shell adds as PWD
   */
  static Map<String, String> sortedAndPadded(Map<String, String> variables, String workingFolder) {
    Map<String, String> padded = new TreeMap<>(variables);
    int bytes = (String.join("", variables.values()) + workingFolder).getBytes(UTF_8).length;
    padded.put("NQGRADE_PADDING", ".".repeat(Math.floorMod(-bytes, PADDED_BYTES)));
    return padded;
  }

  /** Throws if the machine lacks the program, since that is not the submission's fault. */
  void require(String program) throws IOException {
    if (program.contains("/") || Files.isExecutable(jdk.tool(program))) {
      return;
    }
    if (Host.JDK_TOOLS.contains(program) || Host.find(program, path).isEmpty()) {
      throw Host.missing(program);
    }
    if (program.equals("make") && !jdk.hasCompiler()) {
      throw Host.missing("javac");
    }
  }

  /** Output without the line in which each JVM announces our options. */
  String withoutNotice(String output) {
    return output.replace("Picked up " + JVM_OPTIONS + ": " + jvmOptions() + "\n", "");
  }

  private String jvmOptions() {
    String quoted = ShellCommand.quoted(temporary);
    return String.join(
        " ",
        "-Xmx" + limits.heapBytes() / 1024 + "k",
        // This gives a JVM the same few threads on every machine.
        "-XX:ActiveProcessorCount=" + CPUS,
        "-XX:-UsePerfData" + (hasRoomForDefaultCollector() ? "" : " -XX:+UseSerialGC"),
        // Standard output may be judged, so the JVM's own warnings must stay out of it.
        "-Xlog:all=off:stdout",
        "-Xlog:all=warning:stderr",
        "-Dfile.encoding=UTF-8",
        "-Duser.language=en",
        "-Duser.country=US",
        "-Duser.name=" + USER,
        "-Duser.home=" + quoted,
        "-Djava.io.tmpdir=" + quoted);
  }

  /**
   * Java's default collector starts sooner than the serial one, but takes more threads and memory.
   */
  private boolean hasRoomForDefaultCollector() {
    return limits.processes() >= ROOMY_PROCESSES && limits.memoryBytes() / 2 >= limits.heapBytes();
  }
}
