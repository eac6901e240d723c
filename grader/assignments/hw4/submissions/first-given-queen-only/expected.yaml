# Heeds only the first given queen of each line.
format: 1
score: 7
status: graded
finding: first-pin-only
