# Looks for an empty column even when the given queens fill the board.
format: 1
score: 7
status: graded
finding: crashed
