# An array of fixed size.
format: 1
score: 8
status: graded
finding: crashed
