package nqgrade.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import nqgrade.finding.Finding;
import nqgrade.text.Words;

/** A hand-in that cannot be taken in, through no fault of the host. It costs that student alone. */
final class UnusableHandIn extends RuntimeException {
  private final transient Finding finding;

  private UnusableHandIn(Finding finding) {
    super(finding.message());
    this.finding = finding;
  }

  static UnusableHandIn unreadable(String name, String reason) {
    return new UnusableHandIn(
        Finding.of(
            "hand-in-unreadable", FileNames.shown(name) + " cannot be read: " + reason + "."));
  }

  /** The excess completes "The hand-in has ...". */
  static UnusableHandIn tooLarge(String excess) {
    return new UnusableHandIn(
        Finding.of("hand-in-too-large", "The hand-in has " + excess + ", which is past the limit.")
            .withAdvice("Hand in a folder that holds only this assignment's files."));
  }

  static UnusableHandIn escapes(String entry) {
    return new UnusableHandIn(
        Finding.of(
            "archive-escapes",
            "The hand-in was not unpacked, because its entry "
                + FileNames.shown(entry)
                + " leads out of its folder."));
  }

  /** Reads something of a student's. Parsers of damaged archives fail in unchecked ways too. */
  static <T> T reading(String name, Node.Source<T> source) {
    try {
      return source.get();
    } catch (UnusableHandIn | UncheckedIOException e) {
      throw e;
    } catch (ClosedChannelException e) {
      throw new UncheckedIOException(e);
    } catch (AccessDeniedException e) {
      UnusableHandIn denied = unreadable(name, Words.reason(e));
      denied.initCause(e);
      throw denied;
    } catch (FileSystemException e) {
      throw unreadable(name, Words.reason(e));
    } catch (IOException | RuntimeException e) {
      throw unreadable(name, "it is damaged or incomplete");
    }
  }

  Finding finding() {
    return finding;
  }
}
