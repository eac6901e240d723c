# JUnit 4, packages, a course's jar that both the students and the checks use, and no template.
title: Deque
work: {landmark: deque/}
material: {reference: reference}
libraries: [course.jar]
build: {command: javac deque/*.java, produces: deque/Counter.class}
limits: {run-time: 10s}
checks:
  sources: checks
  parts:
    - {name: deque, test: deque.ArrayDequeTest, points: 6}
    - {name: counter, test: deque.CounterTest, points: 4, each: true}
java-options: {runtime: [-XX:TieredStopAtLevel=1]}  # starts faster
