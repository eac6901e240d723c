# Sizes 1 and 2 are not graded.
format: 1
score: 10
status: graded
finding: ungraded-failure
