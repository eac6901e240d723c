# Keeps a recursive solver in the file, but never calls it.
format: 1
score: 10
status: graded
