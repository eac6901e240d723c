# Writes "No Solution".
format: 1
score: 0
would_score: 10
status: needs-review
finding: format-letter-case
