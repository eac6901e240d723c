/** Is told what a program does while it runs. */
interface Watcher {
  /** Thrown through the student's code to end a search that has shown enough. */
  final class Enough extends Error {
    Enough() {
      super("the search was stopped after far more steps than it should take");
    }
  }

  /** One of the program's methods was called. */
  default void called() {}

  /** A ChessBoard's placeQueen or removeQueen was called. */
  default void moved(Object board, Move move) {}
}
