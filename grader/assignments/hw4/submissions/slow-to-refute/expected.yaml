# Right, but notices a given queen only on reaching its column, so it tries every way to fill
# the columns before two that attack each other.
format: 1
score: 10
status: graded
