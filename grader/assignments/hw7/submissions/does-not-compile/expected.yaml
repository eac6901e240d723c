format: 1
score: 0
status: graded
finding: build-failed
