# Gives up above size 6.
format: 1
score: 8
status: graded
finding: fails-by-size
