import java.io.IOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The student's program on one size of board. Its classes have a loader to themselves, so static
 * fields start as they would in main, and no class of theirs can clash with one of the checks.
 */
record Program(ClassLoader loader, int size) {
  private interface Reflection<T> {
    T get() throws ReflectiveOperationException;
  }

  /** The program as the build left it. */
  static Program asBuilt(int size) throws IOException {
    ClassLoader loader = new URLClassLoader(classPath(), ClassLoader.getPlatformClassLoader());
    try {
      loader.loadClass("hw7");
      return new Program(loader, size);
    } catch (ClassNotFoundException | NoClassDefFoundError inAPackage) {
      // Editors add a package line unasked, and that should cost nothing. Watched code has none.
      return WatchedCode.compile().load(size, new Watcher() {});
    }
  }

  /** Where the student's sources and classes are. */
  static Path folder() {
    URL main = Program.class.getResource("hw7.class");
    if (main == null) {
      throw new AssertionError("Your code must be in the class hw7.");
    }
    return Path.of(URI.create(main.toString())).getParent();
  }

  static URL[] classPath() throws IOException {
    return new URL[] {folder().toUri().toURL()};
  }

  /** Does what main does: makes the board, and searches from row 0. */
  boolean solve() {
    return call(
        () -> {
          Class<?> main = Class.forName("hw7", true, loader);
          Object board =
              open(loader.loadClass("ChessBoard").getDeclaredConstructor(int.class))
                  .newInstance(size);
          open(main.getDeclaredField("board")).set(null, board);
          Method search = open(main.getDeclaredMethod("canSolveStartingFromRow", int.class));
          return Boolean.TRUE.equals(search.invoke(null, 0));
        });
  }

  /** The ChessBoard that main would now print. */
  Object board() {
    return call(() -> open(loader.loadClass("hw7").getDeclaredField("board")).get(null));
  }

  Position position() {
    Object board = board();
    return call(
        () -> {
          Class<?> type = loader.loadClass("ChessBoard");
          Method hasQueen = open(type.getDeclaredMethod("hasQueen", int.class, int.class));
          Position position =
              Position.empty((int) open(type.getDeclaredMethod("size")).invoke(board));
          for (int row = 0; row < position.size(); row++) {
            for (int column = 0; column < position.size(); column++) {
              if ((boolean) hasQueen.invoke(board, row, column)) {
                position.make(new Move(true, new Square(row, column)));
              }
            }
          }
          return position;
        });
  }

  /** A failed check, with the command that shows it. */
  AssertionError failure(String fault, List<String> details) {
    List<String> lines = new ArrayList<>(details);
    lines.add(tryIt());
    return unseenFailure(fault, lines);
  }

  /** A failed check that running the program would not show. */
  AssertionError unseenFailure(String fault, List<String> details) {
    return new AssertionError("On size " + size + ", " + fault + "\n" + String.join("\n", details));
  }

  private String tryIt() {
    return "Try it: javac hw7.java && java hw7 " + size;
  }

  private <T> T call(Reflection<T> step) {
    try {
      return step.get();
    } catch (InvocationTargetException | LinkageError | Watcher.Enough e) {
      throw new AssertionError(
          "On size " + size + ", your program crashed:", Crash.followedBy(e, tryIt()));
    } catch (ReflectiveOperationException | RuntimeException e) {
      throw new AssertionError(
          "Keep hw7, board, canSolveStartingFromRow and ChessBoard as the template declares them:",
          e);
    }
  }

  private static <T extends AccessibleObject> T open(T member) {
    member.setAccessible(true);
    return member;
  }
}
