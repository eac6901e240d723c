# Passes the example, but every tier has a pin in the last row.
format: 1
score: 0
status: needs-review
finding: fails-by-pin
