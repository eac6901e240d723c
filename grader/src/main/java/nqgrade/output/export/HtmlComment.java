package nqgrade.output.export;

import java.util.regex.Pattern;

/** Feedback for a platform that shows a comment as HTML. */
final class HtmlComment {
  /** What the sheet's encoding may lack, and what could begin a formula if a cell were split. */
  private static final Pattern FRAGILE =
      Pattern.compile("[^\\x00-\\x7e]|\\\\|(?<=[,;\\t\\r\\n][ \"]{0,9})[-=+@]|=(?=\\S)");

  private HtmlComment() {}

  /** Text is escaped, and figures keep their shape in a pre. */
  static String of(String feedback) {
    String escaped =
        feedback.stripTrailing().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    return "<pre>"
        + FRAGILE.matcher(escaped).replaceAll(found -> "&#" + found.group().codePointAt(0) + ";")
        + "</pre>";
  }
}
