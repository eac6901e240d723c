# Loses a given queen that is listed after one in a later column.
format: 1
score: 7
status: graded
finding: [pin-absent, fails-with-several-pins]
