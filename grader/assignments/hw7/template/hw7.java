/**
 * N queens by backtracking. Fill in canSolveStartingFromRow, and hand in this file.
 *
 * <p>Build it with {@code javac hw7.java}, and run it with {@code java hw7} or {@code java hw7 6}.
 *
 * <p>Do not change main or ChessBoard. You may add imports, and methods and fields of your own to
 * the class hw7.
 */
public class hw7 {
  static ChessBoard board;

  public static void main(String[] args) {
    int size = args.length > 0 ? Integer.parseInt(args[0]) : 8;
    board = new ChessBoard(size);
    if (canSolveStartingFromRow(0)) {
      System.out.print(board);
    } else {
      System.out.println("No solution");
    }
  }

  /**
   * Tries to put a queen in this row and in every row below it; the rows above have theirs.
   *
   * <p>Try the columns from 0 upward. On a free square that is not attacked, place a queen on
   * {@code board} and call this method for the next row. If that fails, take the queen off and go
   * on. A queen in the last row ends the search.
   *
   * @return true, with the queens left on the board, if it can be done; otherwise false
   */
  static boolean canSolveStartingFromRow(int row) {
    // Your code goes here.
    return false;
  }
}

/** A square board. Rows and columns count from 0, and row 0 is on top. */
class ChessBoard {
  private final boolean[][] queens;

  ChessBoard(int size) {
    queens = new boolean[size][size];
  }

  /** The number of rows, which is also the number of columns. */
  int size() {
    return queens.length;
  }

  boolean hasQueen(int row, int column) {
    return queens[row][column];
  }

  /** Whether a queen on another square shares a row, a column or a diagonal with this one. */
  boolean isUnderAttack(int row, int column) {
    for (int otherRow = 0; otherRow < size(); otherRow++) {
      for (int otherColumn = 0; otherColumn < size(); otherColumn++) {
        int down = Math.abs(otherRow - row);
        int across = Math.abs(otherColumn - column);
        boolean inLine = down == 0 || across == 0 || down == across;
        if (queens[otherRow][otherColumn] && inLine && down + across > 0) {
          return true;
        }
      }
    }
    return false;
  }

  void placeQueen(int row, int column) {
    queens[row][column] = true;
  }

  void removeQueen(int row, int column) {
    queens[row][column] = false;
  }

  /** The board with a line for each row: Q for a queen, and a dot for a free square. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < size(); row++) {
      for (int column = 0; column < size(); column++) {
        text.append(hasQueen(row, column) ? 'Q' : '.');
        text.append(column < size() - 1 ? ' ' : '\n');
      }
    }
    return text.toString();
  }
}
