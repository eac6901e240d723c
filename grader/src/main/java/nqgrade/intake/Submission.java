package nqgrade.intake;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nqgrade.model.Receipt;

/** One student's hand-in, not yet unpacked. */
public interface Submission {
  /** Unique in its class, and the same at every grading. */
  String id();

  /** The student's name if the platform gave one, or else empty. */
  String name();

  /** Each of the student's hand-ins, from the first to the latest. */
  default List<Submission> attempts() {
    return List.of(this);
  }

  /**
   * Copies the work into an empty folder, as regular files only. Whatever is wrong with the hand-in
   * is a doubt in the receipt, and the folder may then stay empty. Several threads may fetch
   * different submissions at once.
   *
   * @throws IOException only for the host's failure, such as a full disk
   */
  Receipt fetch(Path folder) throws IOException;
}
