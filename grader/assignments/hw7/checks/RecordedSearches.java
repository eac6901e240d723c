import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * The prescribed search for each size, as it was recorded from the reference. In searches.txt each
 * line has a size and then its steps: +2,5 places a queen on row 2, column 5, and -2,5 removes it.
 */
final class RecordedSearches {
  static final List<Integer> SIZES = List.of(4, 5, 6, 7, 8, 9, 10, 11, 12);

  private RecordedSearches() {}

  static List<Move> read(int size) throws IOException {
    String text;
    try (InputStream in = RecordedSearches.class.getResourceAsStream("searches.txt")) {
      text = new String(in.readAllBytes(), UTF_8);
    }
    String start = size + ": ";
    String line = text.lines().filter(l -> l.startsWith(start)).findFirst().orElseThrow();
    List<Move> moves = new ArrayList<>();
    for (String step : line.substring(start.length()).split(" ")) {
      String[] numbers = step.substring(1).split(",");
      Square square = new Square(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
      moves.add(new Move(step.startsWith("+"), square));
    }
    return moves;
  }

  /** Prints searches.txt for the program that is on the class path. */
  public static void main(String[] arguments) throws IOException {
    StringBuilder text =
        new StringBuilder("# Recorded from the reference by `make test-output`.\n");
    for (int size : SIZES) {
      MoveWatcher watcher = new MoveWatcher(size);
      Program program = WatchedCode.compile().load(size, watcher);
      program.solve();
      text.append(size).append(':');
      for (Move move : watcher.movesOn(program.board())) {
        text.append(move.places() ? " +" : " -");
        text.append(move.square().row()).append(',').append(move.square().column());
      }
      text.append('\n');
    }
    System.out.print(text);
  }
}
