# Legal boards without the given queen.
format: 1
score: 0
status: needs-review
finding: pin-ignored
