# Waits for the puzzles to be typed.
format: 1
score: 0
status: graded
finding: reads-stdin
