/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: NQueens.java
 * Role: Reads the puzzles and writes their answers.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

public class NQueens {
    public static void main(String[] args) {
        System.out.println("Nothing works yet.");
    }
}
