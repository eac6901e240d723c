# Right boards that differ from the reference's.
format: 1
score: 10
status: graded
