# A false "No solution" at some sizes only.
format: 1
score: 7
status: graded
finding: fails-by-size
