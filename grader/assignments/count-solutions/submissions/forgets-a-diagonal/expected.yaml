format: 1
score: 2
status: graded
finding: [wrong-output, hidden-failure]
