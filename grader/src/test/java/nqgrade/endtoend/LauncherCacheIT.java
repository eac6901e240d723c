package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import nqgrade.base.files.Trees;
import nqgrade.sandbox.host.FileModes;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's cache, with a stand-in for Java that only notes how it was started. */
class LauncherCacheIT {
  private static final String JAVA =
      """
      #!/bin/sh
      for word; do
        case $word in
          -version) echo 'openjdk version "17"'; exit ;;
          -XX:SharedArchiveFile=*) archive=${word#*=} ;;
          -Xshare:dump) dump=true ;;
          nqgrade.cli.Main) echo "$*" ;;
          nqgrade.cli.WarmUp)
            echo started >>"$XDG_CACHE_HOME/builders"
            for _ in $(seq 300); do [ -e "$XDG_CACHE_HOME/go-on" ] || sleep 0.1; done ;;
        esac
      done
      if [ -n "${dump:-}" ]; then echo archive >"$archive"; fi
      """;

  @TempDir Path folder;

  @Test
  void equalJarsShareOneArchiveAndOneBuilderRunsAtATime() throws Exception {
    Project.write(folder.resolve("jdk/bin/java"), JAVA);
    FileModes.set(folder.resolve("jdk/bin/java"), "rwxr-xr-x");
    Project.write(folder.resolve("cache/nqgrade/tools-any.jsa"), "");

    assertThat(start("first", "one content"))
        .contains("-cp " + folder.toRealPath().resolve("first"));
    start("equal", "one content");
    start("other", "another content");
    Project.write(folder.resolve("cache/go-on"), "");
    for (int look = 0;
        look < 600 && Files.exists(folder.resolve("cache/nqgrade/launcher/building"));
        look++) {
      Thread.sleep(50);
    }

    assertThat(Project.read(folder.resolve("cache/builders")).lines()).hasSize(1);
    assertThat(start("equal", "one content"))
        .contains("-XX:SharedArchiveFile=", "-cp " + folder.resolve("cache"))
        .contains("-Dnqgrade.jar=" + folder.toRealPath().resolve("equal/nqgrade.jar"));
    for (Path cached : Trees.children(folder.resolve("cache/nqgrade/launcher"))) {
      if (cached.toString().endsWith(".jar")) {
        Files.writeString(cached, "damaged");
      }
    }
    assertThat(start("equal", "one content"))
        .contains("-cp " + folder.toRealPath().resolve("equal"));
  }

  private String start(String copy, String jarContent) {
    Project.write(folder.resolve(copy + "/nqgrade"), Project.read(Project.LAUNCHER));
    Project.write(folder.resolve(copy + "/nqgrade.jar"), jarContent);
    Map<String, String> variables =
        Map.of("JAVA_HOME", folder + "/jdk", "XDG_CACHE_HOME", folder + "/cache");
    return Execution.of(folder, variables, "sh", copy + "/nqgrade").expect(0).out();
  }
}
