package nqgrade.intake.git;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Questions to the repository that a folder lies in. They change nothing, and run nothing. */
final class WorkingTreeQueries {
  private final Path folder;
  private final Map<String, String> settings = new LinkedHashMap<>();

  WorkingTreeQueries(Path folder) throws IOException {
    this.folder = folder;
    settings.put("safe.directory", "*");
    settings.put("core.fsmonitor", "");
    settings.put("core.hooksPath", "/dev/null");
    // To tell whether a file has changed, git would pipe it through the configured filters.
    for (String key :
        ask('\0', "config", "-z", "--name-only", "--get-regexp", "^filter\\.").orElse(List.of())) {
      settings.put(key, key.endsWith(".required") ? "false" : "");
    }
  }

  /** The lines of git's answer; empty if it fails. */
  Optional<List<String>> lines(String... arguments) throws IOException {
    return ask('\n', arguments);
  }

  /** The items of an answer that was asked for with -z. */
  List<String> items(String... arguments) throws IOException {
    return ask('\0', arguments)
        .orElseThrow(() -> new IOException("git " + arguments[0] + " failed"));
  }

  private Optional<List<String>> ask(char terminator, String... arguments) throws IOException {
    Map<String, String> variables = new HashMap<>();
    int count = 0;
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      variables.put("GIT_CONFIG_KEY_" + count, setting.getKey());
      variables.put("GIT_CONFIG_VALUE_" + count, setting.getValue());
      count++;
    }
    variables.put("GIT_CONFIG_COUNT", Integer.toString(count));
    try (GitProcess git = new GitProcess(folder, variables, List.of(arguments))) {
      List<String> items = new ArrayList<>();
      for (Optional<String> item = git.next(terminator);
          item.isPresent();
          item = git.next(terminator)) {
        items.add(item.get());
      }
      return git.succeeded() ? Optional.of(items) : Optional.empty();
    }
  }
}
