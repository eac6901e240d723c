# Chatter on standard output costs nothing.
format: 1
score: 10
status: graded
