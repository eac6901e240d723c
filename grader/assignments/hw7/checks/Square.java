/** A square, counted from 0 with row 0 on top. */
record Square(int row, int column) {
  boolean attacks(Square other) {
    int down = Math.abs(row - other.row);
    int across = Math.abs(column - other.column);
    return down + across > 0 && (down == 0 || across == 0 || down == across);
  }

  @Override
  public String toString() {
    return "row " + row + ", column " + column;
  }
}
