format: 1
score: 0
would_score: 20
status: needs-review
finding: rule-check-failed
