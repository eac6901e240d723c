# Prints right answers, and leaves the output file empty.
format: 1
score: 0
status: graded
finding: answers-on-console
