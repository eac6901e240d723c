import java.util.Scanner;

/** Reads a size, and prints the number of solutions for a board of that size. */
public class Count {
  public static void main(String[] args) {
    int size = new Scanner(System.in).nextInt();
    System.out.println(count(new int[size], 0));
  }

  /** Counts the ways to fill the columns from this one on. rows[c] is the queen of column c. */
  static long count(int[] rows, int column) {
    if (column == rows.length) {
      return 1;
    }
    long ways = 0;
    for (int row = 0; row < rows.length; row++) {
      if (isFree(rows, column, row)) {
        rows[column] = row;
        ways += count(rows, column + 1);
      }
    }
    return ways;
  }

  static boolean isFree(int[] rows, int column, int row) {
    for (int earlier = 0; earlier < column; earlier++) {
      if (rows[earlier] == row || Math.abs(rows[earlier] - row) == column - earlier) {
        return false;
      }
    }
    return true;
  }
}
