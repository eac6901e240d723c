# An example of grading by expected outputs. A program reads a size from standard input, and prints
# in how many ways that many queens fit on a board of that size.
format: 1
title: Counting solutions
problem: expected-output
work: {landmark: Count.java}
material: {from: count-solutions, template: template, reference: reference, submissions: submissions}
build: {command: javac Count.java, produces: Count.class}
run: {command: java Count}
limits: {run-time: 20s}
sets:
  small: {folder: cases/small}
  large: {folder: cases/large, hidden: true}
scoring: sum
tiers:
  - {name: small boards, points: 6, sets: [small], each: true}
  - {name: large boards, points: 4, sets: [large]}
