# Right alone, but the queens of one line are still there for the next.
format: 1
score: 0
status: needs-review
finding: depends-on-earlier-lines
