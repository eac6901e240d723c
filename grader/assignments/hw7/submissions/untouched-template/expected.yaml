format: 1
score: 0
status: graded
finding: rule-check-failed
