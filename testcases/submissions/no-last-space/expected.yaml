# Leaves out the space after the last number.
format: 1
score: 0
would_score: 10
status: needs-review
finding: format-last-space
