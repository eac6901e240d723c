package nqgrade.results.course;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A line of code, with as many lines on each side as it takes to tell it from the others in its
 * file. By that it is found again in a later version, wherever it has moved and however it is
 * indented.
 *
 * @param lines an odd number of them, without their indentation; the middle one is the line itself
 */
record LineAnchor(List<String> lines) {
  private static final int MOST_ON_EACH_SIDE = 8;

  /** For a line of a file, counted from 1. */
  static LineAnchor of(List<String> file, int line) {
    return IntStream.range(0, MOST_ON_EACH_SIDE)
        .mapToObj(side -> around(file, line, side))
        .filter(anchor -> anchor.findIn(file).isPresent())
        .findFirst()
        .orElseGet(() -> around(file, line, MOST_ON_EACH_SIDE));
  }

  static LineAnchor parse(String stored) {
    return new LineAnchor(List.of(stored.substring(0, stored.length() - 1).split("\n", -1)));
  }

  /** As state.json keeps it; never empty. */
  String stored() {
    return String.join("\n", lines) + "\n";
  }

  String code() {
    return lines.get(lines.size() / 2);
  }

  /** The number of the line, unless the file has no such place, or several. */
  OptionalInt findIn(List<String> file) {
    int side = lines.size() / 2;
    int[] found =
        IntStream.rangeClosed(1, file.size())
            .filter(
                line ->
                    file.get(line - 1).strip().equals(code())
                        && around(file, line, side).equals(this))
            .limit(2)
            .toArray();
    // The widest anchor may have had a twin, which could be the one that is left.
    return found.length == 1 && side < MOST_ON_EACH_SIDE
        ? OptionalInt.of(found[0])
        : OptionalInt.empty();
  }

  private static LineAnchor around(List<String> file, int line, int side) {
    return new LineAnchor(
        IntStream.rangeClosed(line - side, line + side)
            .mapToObj(each -> each < 1 || each > file.size() ? "" : file.get(each - 1).strip())
            .toList());
  }
}
