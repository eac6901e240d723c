# Gives up above size 4.
format: 1
score: 7
status: graded
finding: false-no-solution
