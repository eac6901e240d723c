# Every answer is right, but the search calls itself.
format: 1
score: 0
would_score: 10
status: needs-review
finding: recursion-found
