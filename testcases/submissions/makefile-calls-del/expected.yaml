# make fails on a Windows command, after the jar is built.
format: 1
score: 10
status: graded
finding: build-exit-status
