format: 1
score: 0
status: graded
finding: check-failed
