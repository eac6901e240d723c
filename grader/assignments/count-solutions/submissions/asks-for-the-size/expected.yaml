format: 1
score: 0
status: graded
finding: [wrong-output, hidden-failure]
