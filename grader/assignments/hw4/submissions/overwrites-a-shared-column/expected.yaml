# Of two given queens in one column, keeps only the later.
format: 1
score: 7
status: graded
finding: [pin-absent, fails-with-several-pins]
