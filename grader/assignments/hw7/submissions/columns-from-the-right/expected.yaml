format: 1
score: 20
status: graded
finding: check-failed
