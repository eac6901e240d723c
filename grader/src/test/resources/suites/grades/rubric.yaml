# @Nested classes, packages under src/, a CSV file in the working folder, and a hidden part.
title: Grades
work: {landmark: Scores.java}
material: {template: template, reference: reference}
provide: [scores.csv]
build: {command: javac -d bin src/school/*.java, produces: bin/school/Scores.class}
limits: {run-time: 10s}
checks:
  sources: checks
  parts:
    - {name: reading, test: school.ScoresTest, points: 6}
    - {name: more files, tag: secret, points: 4, hidden: true}
java-options: {runtime: [-XX:TieredStopAtLevel=1]}  # starts faster
