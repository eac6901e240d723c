package nqgrade.problems;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import nqgrade.base.files.Place;
import nqgrade.base.files.TextFile;
import nqgrade.base.text.InputException;
import org.jspecify.annotations.Nullable;

/**
 * An input that a rubric names, with the files that go with it.
 *
 * @param place where the rubric names it, or its folder
 * @param name what messages call it
 * @param input null for a case that has only arguments
 * @param arguments the file of a case's command-line arguments, if it has one
 * @param expected null if there is none, or while it is being written anew
 * @param exitStatus the file that names the status with which a run must end, if there is one
 */
public record FilePair(
    Place place,
    String name,
    @Nullable Path input,
    @Nullable Path arguments,
    @Nullable Path expected,
    @Nullable Path exitStatus) {
  private static final int MOST_STATUS_BYTES = 1024;
  private static final int HIGHEST_STATUS = 255;

  public FilePair withExpected(@Nullable Path other) {
    return new FilePair(place, name, input, arguments, other, exitStatus);
  }

  public List<Path> files() {
    return Stream.of(input, arguments, expected, exitStatus).flatMap(Stream::ofNullable).toList();
  }

  /** The files that no rubric names, as they are found beside the input. */
  public List<Path> companions() {
    return Stream.of(arguments, exitStatus).flatMap(Stream::ofNullable).toList();
  }

  /** The status with which a run on this input must end, if a file names one. */
  public OptionalInt readExitStatus() {
    if (exitStatus == null) {
      return OptionalInt.empty();
    }
    String text = TextFile.decode(TextFile.bytesOf(exitStatus, MOST_STATUS_BYTES)).text().strip();
    if (!text.matches("\\d{1,3}") || Integer.parseInt(text) > HIGHEST_STATUS) {
      throw InputException.at(
          exitStatus, 1, "an exit status is one whole number from 0 to 255; write only that here");
    }
    return OptionalInt.of(Integer.parseInt(text));
  }

  /** The input of a problem whose cases are lines, and so cannot do without one. */
  public Path inputOfLines() {
    if (input == null || arguments != null) {
      throw place.error(arguments + " gives arguments, which need `cases: files` under `run`");
    }
    return input;
  }
}
