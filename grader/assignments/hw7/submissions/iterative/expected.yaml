format: 1
score: 0
would_score: 30
status: needs-review
finding: rule-check-failed
