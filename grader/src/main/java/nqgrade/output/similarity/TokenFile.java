package nqgrade.output.similarity;

/** One source file as the hashes of its tokens, each with its line. */
final class TokenFile {
  private static final int START = Token.START.hashCode();

  private final String name;
  private final String digest;
  private final boolean parsed;
  private final int[] tokens;
  private final int[] lines;

  TokenFile(String name, String digest, boolean parsed, int[] tokens, int[] lines) {
    this.name = name;
    this.digest = digest;
    this.parsed = parsed;
    this.tokens = tokens;
    this.lines = lines;
  }

  String name() {
    return name;
  }

  /** The same for files that differ only in layout and comments. */
  String digest() {
    return digest;
  }

  /** Whether the tokens come from a parse tree, and not from the plain text. */
  boolean parsed() {
    return parsed;
  }

  int size() {
    return tokens.length;
  }

  int token(int at) {
    return tokens[at];
  }

  int line(int at) {
    return lines[at];
  }

  boolean startsMethod(int at) {
    return tokens[at] == START;
  }

  /** The hash of the tokens that end here: so many, or as many as the method has so far. */
  long fragment(int end, int length) {
    long hash = length;
    for (int at = end; at >= 0 && at > end - length; at--) {
      hash = (hash + tokens[at]) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
      if (startsMethod(at)) {
        break;
      }
    }
    return hash;
  }
}
