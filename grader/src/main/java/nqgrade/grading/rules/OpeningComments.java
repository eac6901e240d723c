package nqgrade.grading.rules;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.base.source.CommentSyntax;
import nqgrade.base.source.JavaText;
import nqgrade.base.source.Language;

/** Finds the comments at the top of a source file, in each language. */
final class OpeningComments {
  /** Lines that may stand before the opening comment, as Java's imports may. */
  private static final String C_PREAMBLE = "#.*|using\\s.*;.*";

  private static final String PYTHON_PREAMBLE = "(import|from)\\s.*";

  /** Comments that speak to the system or the interpreter. */
  private static final String PYTHON_DIRECTIVE = "#!.*|#.*\\bcoding[:=]\\s*[-\\w.]+[-*\\s]*";

  private static final Pattern DOCSTRING_START = Pattern.compile("[rRuU]?(\"\"\"|''')");

  private OpeningComments() {}

  /** The text of each place where the opening comment may stand, the usual one first. */
  static List<String> of(String file, String text) {
    return switch (Language.of(file).orElse(Language.JAVA)) {
      case JAVA -> List.of(JavaText.openingComments(text), JavaText.commentsInsideFirstBrace(text));
      case C, CPP -> List.of(before(C_PREAMBLE, CommentSyntax.LIKE_C, text));
      case PYTHON -> List.of(before(PYTHON_PREAMBLE, CommentSyntax.PYTHON, text));
    };
  }

  /** The comments, and Python's docstrings, that come before the first line of other code. */
  private static String before(String preamble, CommentSyntax syntax, String text) {
    StringBuilder comments = new StringBuilder();
    for (int at = 0, end; at < text.length(); at = end) {
      end = syntax.endOfPiece(text, at);
      String piece = text.substring(at, end);
      Matcher docstring = DOCSTRING_START.matcher(text).region(at, text.length());
      if (syntax.startsComment(text, at)) {
        comments.append(piece.matches(PYTHON_DIRECTIVE) ? "" : piece).append('\n');
      } else if (syntax == CommentSyntax.PYTHON && docstring.lookingAt()) {
        end = syntax.endOfPiece(text, docstring.start(1));
        comments
            .append(text.substring(docstring.start(1), end).replace(docstring.group(1), ""))
            .append('\n');
      } else if (!piece.isBlank()) {
        // A comment later on such a line is about that line.
        end = endOfStatement(syntax, text, at);
        if (!text.substring(at, end).matches("(?s)" + preamble)) {
          break;
        }
      }
    }
    return comments.toString();
  }

  /** The end of the line, or of a later one if Python's brackets carry the statement on. */
  private static int endOfStatement(CommentSyntax syntax, String text, int start) {
    int at = syntax.find(syntax == CommentSyntax.PYTHON ? "(\r\n" : "\r\n", text, start);
    return text.startsWith("(", at) ? syntax.find("\r\n", text, syntax.find(")", text, at)) : at;
  }
}
