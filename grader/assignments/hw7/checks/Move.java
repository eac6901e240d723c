/** One step of a search: a queen is placed on a square, or taken off it. */
record Move(boolean places, Square square) {
  Move undone() {
    return new Move(!places, square);
  }
}
