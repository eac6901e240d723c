# The base, unchanged.
format: 1
score: 10
status: graded
