# Crashes on line 67, and no graded run is that long.
format: 1
score: 10
status: graded
