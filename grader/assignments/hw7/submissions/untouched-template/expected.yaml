format: 1
score: 0
status: graded
finding: recursion-not-seen
