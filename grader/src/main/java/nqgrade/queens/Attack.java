package nqgrade.queens;

/** Two queens on one line. */
record Attack(Square first, Square second, Direction direction) {
  @Override
  public String toString() {
    return first.equals(second)
        ? "two queens stand on " + first
        : first + " and " + second + " share " + direction.noun;
  }
}
