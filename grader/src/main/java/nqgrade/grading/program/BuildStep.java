package nqgrade.grading.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nqgrade.base.files.Trees;
import nqgrade.base.source.Language;
import nqgrade.base.text.ShellCommand;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * How a submission is built.
 *
 * @param command null for work that is run as it is
 * @param standard not null if nqgrade compiles the work itself; {@code command} then only shows how
 * @param product the file that a build must leave, or empty if it need only end well
 * @param stale patterns for the names of old files, which are removed first
 * @param provided the course's files and folders that are copied into the work, under their own
 *     names
 */
public record BuildStep(
    @Nullable ShellCommand command,
    @Nullable StandardBuild standard,
    String product,
    List<String> stale,
    Duration limit,
    List<Path> provided,
    Libraries libraries) {
  /** Whether a file, at any depth, would be left over from the student's own build or run. */
  public boolean isStale(String name) {
    String last = name.substring(name.lastIndexOf('/') + 1);
    return (name.equals(product) && !Language.isSource(name))
        || stale.stream().anyMatch(pattern -> FilenameUtils.wildcardMatch(last, pattern));
  }

  /** The provided files and folders, and the files in those, by their paths within the work. */
  public Map<String, Path> providedByName() throws IOException {
    Map<String, Path> byName = new LinkedHashMap<>();
    for (Path path : provided) {
      byName.put(String.valueOf(path.getFileName()), path);
      if (Files.isDirectory(path)) {
        Trees.files(path)
            .forEach(name -> byName.put(path.getFileName() + "/" + name, path.resolve(name)));
      }
    }
    return byName;
  }

  public List<String> providedNames() throws IOException {
    return List.copyOf(providedByName().keySet());
  }
}
