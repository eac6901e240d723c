package nqgrade.base.source;

import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.translate.JavaUnicodeEscaper;

/** What can be told about Java text without parsing it, and so also of text that has errors. */
public final class JavaText {
  private static final CommentSyntax SYNTAX = CommentSyntax.LIKE_C;
  private static final Pattern PACKAGE_LINE = Pattern.compile("package\\s+(?<name>[\\w.$]+)\\s*;");

  private JavaText() {}

  /** The package that a source declares, or empty. */
  public static String packageOf(String text) {
    Matcher line = packageLineOf(text);
    return line.lookingAt() ? line.group("name") : "";
  }

  /** The source moved to another package, or to none if its name is empty. */
  public static String inPackage(String name, String text) {
    String line = name.isEmpty() ? "" : "package " + name + ";";
    Matcher old = packageLineOf(text);
    return old.lookingAt()
        ? text.substring(0, old.start()) + line + text.substring(old.end())
        : line + text;
  }

  /** The full name of the class that a source file is named after. */
  public static String classOf(String file, String text) {
    return qualified(packageOf(text), SourceFiles.stem(file));
  }

  /** Such as "shapes.Square", or "Square" in no package. */
  public static String qualified(String packageName, String className) {
    return packageName.isEmpty() ? className : packageName + "." + className;
  }

  /**
   * The text with Unicode escapes, which read the same under any -encoding that a Makefile gives.
   */
  public static String inAscii(String text) {
    return JavaUnicodeEscaper.above(0x7e).translate(text);
  }

  /** The comments that stand before the first class, among its package and import lines. */
  public static String openingComments(String text) {
    StringBuilder comments = new StringBuilder();
    boolean inDeclaration = false;
    for (int at = 0; at < text.length(); at = SYNTAX.endOfPiece(text, at)) {
      if (SYNTAX.startsComment(text, at)) {
        comments.append(text, at, SYNTAX.endOfPiece(text, at)).append('\n');
      } else if (inDeclaration) {
        inDeclaration = text.charAt(at) != ';';
      } else if (text.startsWith("package", at) || text.startsWith("import", at)) {
        inDeclaration = true;
      } else if (text.charAt(at) == '{') {
        break;
      }
    }
    return comments.toString();
  }

  /** The comments that directly follow the first opening brace. */
  public static String commentsInsideFirstBrace(String text) {
    int start = Math.min(SYNTAX.find("{", text, 0) + 1, text.length());
    return text.substring(start, SYNTAX.skipCommentsAndSpace(text, start));
  }

  /** The text with its comments and quoted literals blanked, and its lines where they were. */
  public static String codeOnly(String text) {
    return blanked(text, at -> true);
  }

  /** The text with its comments blanked, and its lines where they were. */
  public static String withoutComments(String text) {
    return blanked(text, at -> SYNTAX.startsComment(text, at));
  }

  private static String blanked(String text, IntPredicate blanks) {
    StringBuilder code = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int end = SYNTAX.endOfPiece(text, at);
      if (end == at + 1 || !blanks.test(at)) {
        code.append(text, at, end);
      } else {
        code.append(text.substring(at, end).replaceAll("[^\\r\\n]+", " "));
      }
      at = end;
    }
    return code.toString();
  }

  /** The deepest nest of brackets, or the most "less than" signs in one statement. */
  static int nesting(String text) {
    int deepest = 0;
    int open = 0;
    int angles = 0;
    for (int at = 0; at < text.length(); at = SYNTAX.endOfPiece(text, at)) {
      switch (text.charAt(at)) {
        case '(', '[', '{' -> open++;
        case ')', ']', '}' -> open = Math.max(0, open - 1);
        case '<' -> angles++;
        case ';' -> angles = 0;
        default -> {}
      }
      deepest = Math.max(deepest, Math.max(open, angles));
    }
    return deepest;
  }

  private static Matcher packageLineOf(String text) {
    return PACKAGE_LINE.matcher(text).region(SYNTAX.skipCommentsAndSpace(text, 0), text.length());
  }
}
