package nqgrade.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * One submission's private folder, in which its commands run one after another. Names are relative,
 * with "/" between their parts. No method follows a link that the submission made.
 *
 * <p>An IOException is always the host's failure, such as a full disk or a sandbox that will not
 * start, and never something that the submission did.
 */
public interface Workspace extends Closeable {
  /** The date of every file that {@link #copyIn} makes, so that no build depends on our timing. */
  Instant COPY_TIME = Instant.parse("2020-01-03T00:00:00Z");

  /** What a name stands for. */
  enum Kind {
    ABSENT,
    FILE,
    FOLDER,
    LINK,
    /** A FIFO, a socket or a device. */
    SPECIAL
  }

  /** Copies a file or a folder's files of ours to {@code name}; "." is the workspace itself. */
  void copyIn(Path source, String name) throws IOException;

  /** Writes a file in place of whatever had that name. */
  void write(String name, InputStream content) throws IOException;

  default void write(String name, byte[] content) throws IOException {
    write(name, new ByteArrayInputStream(content));
  }

  default void write(String name, String text) throws IOException {
    write(name, text.getBytes(UTF_8));
  }

  /** Makes {@code ../NAME} lead back to the working folder, as if the folder had that name too. */
  void alias(String folderName) throws IOException;

  /** Remembers every file and folder as it is now, the temporary ones too. */
  void save() throws IOException;

  /** Puts everything back as it was at {@link #save}. */
  void restore() throws IOException;

  /**
   * What a launch said about a failure of the machine, such as a full disk, though the machine was
   * found to be well; empty if none did.
   */
  Optional<String> unfoundedComplaint();

  /** Dates a file or a folder. */
  void setModified(String name, Instant time) throws IOException;

  /** Makes a file of ours, such as a jar, readable to launches, and returns the path they see. */
  String share(Path file) throws IOException;

  /** Sets an environment variable for all later launches. */
  void setVariable(String name, String value);

  /** Runs a command with the workspace as its working folder, under a UTF-8 locale. */
  Outcome run(Launch launch) throws IOException;

  /**
   * The time charged so far to the command that is running, or zero if none is. Any thread may ask.
   */
  Duration runningFor();

  Kind kind(String name) throws IOException;

  /** Opens a name whose kind is {@code FILE}. */
  InputStream read(String name) throws IOException;

  /** The regular files, sorted; the list is bounded in length and depth. */
  List<String> files() throws IOException;

  /** Deletes whatever has that name, if anything. */
  void delete(String name) throws IOException;
}
