package nqgrade.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.files.Digest;

/**
 * A student's feedback as a Canvas comment. Its first line holds a digest of the feedback, by which
 * a later run knows the comment even if Canvas has changed its spacing or markup. Comments stay in
 * Canvas, so a change to that line or to the digest would have them all posted again.
 */
record FeedbackComment(String feedback) {
  private static final String HEADING = "Feedback from nqgrade, reference ";
  private static final Pattern REFERENCE = Pattern.compile("\\s*" + HEADING + "([0-9a-f]{12})");

  /** Leaves room for our own lines within Canvas's limit of 64 KB. */
  private static final int MOST_BYTES = 60_000;

  String text() {
    String body =
        isCut()
            ? start() + "\n\n[The rest is too long for a comment. Ask your instructor for it.]"
            : body();
    return HEADING + reference() + "\n\n" + body;
  }

  boolean isEmpty() {
    return feedback.isBlank();
  }

  boolean isCut() {
    return body().getBytes(UTF_8).length > MOST_BYTES;
  }

  /** Whether this is the newest of our comments. An older copy is not what the student goes by. */
  boolean isNewestIn(List<String> comments) {
    return newestReference(comments).equals(Optional.of(reference()));
  }

  /** The reference of the last of these comments that nqgrade wrote. */
  static Optional<String> newestReference(List<String> comments) {
    return comments.stream()
        .map(REFERENCE::matcher)
        .filter(Matcher::lookingAt)
        .map(heading -> heading.group(1))
        .reduce((older, newer) -> newer);
  }

  private String reference() {
    return new Digest().add(body()).hex().substring(0, 12);
  }

  private String body() {
    return feedback.replace("\r\n", "\n").strip();
  }

  /** As many whole characters as fit. */
  private String start() {
    CharBuffer characters = CharBuffer.wrap(body());
    UTF_8.newEncoder().encode(characters, ByteBuffer.allocate(MOST_BYTES), true);
    return characters.flip().toString();
  }
}
