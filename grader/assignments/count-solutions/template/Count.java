import java.util.Scanner;

/** Reads a size, and prints the number of solutions for a board of that size. */
public class Count {
  public static void main(String[] args) {
    int size = new Scanner(System.in).nextInt();
    System.out.println(count(size));
  }

  /** In how many ways can this many queens stand on the board, with none attacking another? */
  static long count(int size) {
    // Write your solution here.
    return 0;
  }
}
