# Compiles only under a UTF-8 locale.
format: 1
score: 10
status: graded
