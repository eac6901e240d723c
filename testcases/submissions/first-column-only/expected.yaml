# The partial solution that the assignment invites.
format: 1
score: 9
status: graded
finding: first-column-only
