package nqgrade.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import nqgrade.base.finding.Figure;
import nqgrade.output.report.boards.BoardText;
import nqgrade.problems.queens.BoardDrawing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqgrade show}: draws the boards of an output file. */
@Command(
    name = "show",
    description = {
      "Draw each line of an N-Queens output file as a board.",
      "It draws sizes up to "
          + BoardDrawing.LARGEST_SIZE
          + ". Row 1 is at the bottom. X marks queens that attack each other, and P the given"
          + " queens."
    },
    footer = {"%nExample:", "  nqgrade show out.txt --input more-input.txt"})
final class ShowCommand implements Callable<Integer> {
  private static final String LIGHT_SQUARE = "48;5;230";
  private static final String DARK_SQUARE = "48;5;180";

  private final Terminal terminal;
  private boolean anyShown;

  @Parameters(paramLabel = "OUTPUT", description = "What the program wrote.")
  private Path output = Path.of("");

  @Option(
      names = "--input",
      paramLabel = "INPUT",
      description = "The input that it answers, to mark the given queens.")
  private @Nullable Path input;

  ShowCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    BoardDrawing.forEachLine(output, input, this::show);
    if (!anyShown) {
      terminal.tell(output + " has no lines to draw.");
    }
    return ExitCode.DONE;
  }

  /** Returns false once nobody reads on, as after {@code | head}. */
  private boolean show(BoardDrawing drawing) {
    if (anyShown) {
      terminal.print("");
    }
    anyShown = true;
    terminal.print(Terminal.Style.BOLD, drawing.heading(), "");
    drawing.figure().ifPresent(this::draw);
    return !terminal.out().checkError();
  }

  private void draw(Figure figure) {
    if (!terminal.interactive() || !terminal.unicode()) {
      BoardText.lines(figure).forEach(line -> terminal.print("  " + line));
      return;
    }
    int size = figure.picture().size();
    List<String> legend = figure.legend();
    StringBuilder numbers = new StringBuilder("     ");
    for (int i = 0; i < size; i++) {
      int row = size - i;
      StringBuilder line = new StringBuilder(String.format(Locale.ROOT, "  %2d ", row));
      for (int column = 1; column <= size; column++) {
        line.append(square(figure.picture().get(i).charAt(column - 1), (column + row) % 2 == 0));
      }
      // Past Terminal's escaping, which would spell out the colours; none of it is a user's text.
      terminal.out().println(i < legend.size() ? line + "   " + legend.get(i) : line);
      numbers.append(String.format(Locale.ROOT, "%2d ", i + 1));
    }
    terminal.print(numbers.toString().stripTrailing());
    legend.stream().skip(size).forEach(line -> terminal.print("  " + line));
  }

  /** Three characters wide. The letters stay beside the glyph, so that colour is never needed. */
  private String square(char mark, boolean dark) {
    String ground = dark && !terminal.colour() ? "░" : " ";
    String face =
        switch (mark) {
          case '.' -> ground.repeat(3);
          case 'Q' -> ground + "♛" + ground;
          default -> mark + "♛" + ground;
        };
    if (!terminal.colour()) {
      return face;
    }
    String ink = mark == 'X' ? "38;5;160" : mark == 'P' ? "38;5;20" : "38;5;16";
    return "\033[" + ink + ";" + (dark ? DARK_SQUARE : LIGHT_SQUARE) + "m" + face + "\033[0m";
  }
}
