# The outermost Makefile is the submission, not the first attempt inside it.
format: 1
score: 10
status: graded
finding: other-work
