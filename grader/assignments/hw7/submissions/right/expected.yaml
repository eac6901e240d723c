format: 1
score: 30
status: graded
