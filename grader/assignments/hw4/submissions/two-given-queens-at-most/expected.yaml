# Wrong with three or more given queens, as it heeds only two.
format: 1
score: 7
status: graded
finding: [pin-absent, fails-with-several-pins]
