# Old build products that make would leave alone; text files stand in for them.
format: 1
score: 10
status: graded
