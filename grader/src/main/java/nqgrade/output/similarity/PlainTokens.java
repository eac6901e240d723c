package nqgrade.output.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.base.source.CommentSyntax;
import org.apache.commons.lang3.StringUtils;

/** The words and signs of a source file in any language, without its comments and layout. */
final class PlainTokens {
  /** A token, and the line that it starts on. */
  record Word(String text, int line) {}

  private static final Pattern NAME_OR_NUMBER = Pattern.compile("[\\p{L}\\w]++");

  private PlainTokens() {}

  static List<Word> of(String name, String text) {
    List<Word> words = new ArrayList<>();
    String source = text.replace("\r\n", "\n").replace('\r', '\n');
    CommentSyntax syntax = CommentSyntax.of(name);
    Matcher longWord = NAME_OR_NUMBER.matcher(source);
    int line = 1;
    for (int at = 0, end; at < source.length(); at = end) {
      end =
          longWord.region(at, source.length()).lookingAt()
              ? longWord.end()
              : syntax.endOfPiece(source, at);
      String piece = source.substring(at, end);
      if (!piece.isBlank() && !syntax.startsComment(source, at)) {
        words.add(new Word(piece, line));
      }
      line += StringUtils.countMatches(piece, '\n');
    }
    return words;
  }
}
