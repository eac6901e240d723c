package nqgrade.base.source;

/**
 * How a language writes comments and quoted literals. It cuts a source into pieces without parsing
 * it, and so also a source that has errors. A piece is a comment, a literal or one other character.
 */
public enum CommentSyntax {
  /** Java, C and C++. */
  LIKE_C,
  PYTHON;

  /** That of a source file, by its name. */
  public static CommentSyntax of(String name) {
    return Language.PYTHON.owns(name) ? PYTHON : LIKE_C;
  }

  public boolean startsComment(String text, int at) {
    return this == PYTHON
        ? text.startsWith("#", at)
        : text.startsWith("//", at) || text.startsWith("/*", at);
  }

  /**
   * Where the piece that starts here ends. A literal that is not in triple quotes ends with its
   * line at the latest.
   */
  public int endOfPiece(String text, int start) {
    if (this == LIKE_C && text.startsWith("/*", start)) {
      int close = text.indexOf("*/", start + 2);
      return close < 0 ? text.length() : close + 2;
    }
    if (startsComment(text, start)) {
      return endOfLine(text, start);
    }
    char first = text.charAt(start);
    if (first != '"' && first != '\'') {
      return start + 1;
    }
    String triple = String.valueOf(first).repeat(3);
    boolean manyLines = (this == PYTHON || first == '"') && text.startsWith(triple, start);
    String mark = manyLines ? triple : String.valueOf(first);
    int end = start + mark.length();
    while (end < text.length() && !text.startsWith(mark, end)) {
      if (!manyLines && isLineEnd(text.charAt(end))) {
        return end;
      }
      end += text.charAt(end) == '\\' ? 2 : 1;
    }
    return Math.min(end + mark.length(), text.length());
  }

  /** The first place, from this one on, that is in no comment and holds no space. */
  public int skipCommentsAndSpace(String text, int from) {
    int at = from;
    while (at < text.length()
        && (startsComment(text, at) || Character.isWhitespace(text.charAt(at)))) {
      at = endOfPiece(text, at);
    }
    return at;
  }

  /**
   * The start of the first piece from here on that begins with one of these characters, or the
   * text's end.
   */
  public int find(String characters, String text, int from) {
    int at = from;
    while (at < text.length() && characters.indexOf(text.charAt(at)) < 0) {
      at = endOfPiece(text, at);
    }
    return at;
  }

  private static int endOfLine(String text, int from) {
    int at = from;
    while (at < text.length() && !isLineEnd(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private static boolean isLineEnd(char character) {
    return character == '\n' || character == '\r';
  }
}
