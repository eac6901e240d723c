/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Puzzle.java
 * Role: One line of input: the size of a board and the given queens.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

import java.util.ArrayList;
import java.util.List;

/** A board of size x size squares, with some queens given. */
record Puzzle(int size, List<Queen> given) {
  /** Larger boards can take this program minutes. */
  static final int LARGEST_SIZE = 20;

  /** Reads "size column row column row ...", and refuses a line that is anything else. */
  static Puzzle parse(String line) {
    String[] words = line.strip().split("\\s+");
    if (words.length < 3 || words.length % 2 == 0) {
      throw new IllegalArgumentException("expected a size, then a column and a row for each queen");
    }
    int size = number(words[0], LARGEST_SIZE);
    List<Queen> given = new ArrayList<>();
    for (int i = 1; i < words.length; i += 2) {
      Queen queen = new Queen(number(words[i], size), number(words[i + 1], size));
      if (given.contains(queen)) {
        throw new IllegalArgumentException("a square is given twice; give it only once");
      }
      given.add(queen);
    }
    return new Puzzle(size, given);
  }

  private static int number(String word, int largest) {
    // The pattern means "one to nine digits", which always fit in an int.
    int number = word.matches("[0-9]{1,9}") ? Integer.parseInt(word) : 0;
    if (number < 1 || number > largest) {
      throw new IllegalArgumentException(
          "expected a number from 1 to " + largest + ", not \"" + word + "\"");
    }
    return number;
  }
}
