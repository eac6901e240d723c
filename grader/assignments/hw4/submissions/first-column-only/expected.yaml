# Says "No solution" unless there is one given queen, in the first column.
format: 1
score: 5
status: graded
finding: first-column-only
