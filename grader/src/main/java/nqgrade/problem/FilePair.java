package nqgrade.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.files.YamlValue;
import org.jspecify.annotations.Nullable;

/**
 * An input that a rubric names, with the files that go with it.
 *
 * @param place where the rubric names it, or its folder
 * @param name what messages call it
 * @param input null for a case that has only arguments
 * @param arguments the file of a case's command-line arguments, if it has one
 * @param expected null if there is none, or while it is being written anew
 */
public record FilePair(
    YamlValue place,
    String name,
    @Nullable Path input,
    @Nullable Path arguments,
    @Nullable Path expected) {
  public FilePair withExpected(@Nullable Path other) {
    return new FilePair(place, name, input, arguments, other);
  }

  public List<Path> files() {
    return Stream.of(input, arguments, expected).flatMap(Stream::ofNullable).toList();
  }

  /** The input of a problem whose cases are lines, and so cannot do without one. */
  public Path inputOfLines() {
    if (input == null || arguments != null) {
      throw place.error(arguments + " gives arguments, which need `cases: files` under `run`");
    }
    return input;
  }
}
