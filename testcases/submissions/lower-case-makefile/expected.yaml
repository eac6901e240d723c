# Builds and is right, but the file must be called Makefile.
format: 1
score: 0
would_score: 10
status: needs-review
finding: file-misnamed
