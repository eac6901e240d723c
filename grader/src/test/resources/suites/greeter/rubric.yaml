# AssertJ, Maven's folders, and all checks but the first disabled.
title: Greeter
work: {landmark: src/}
material: {template: template, reference: reference}
libraries: [assertj.jar]
build:
  command: javac -d out $(find src -name '*.java')
  produces: out/Greeter.class
limits: {run-time: 10s}
checks:
  sources: checks
  run-disabled: true
  parts:
    - {name: greetings, test: GreeterTest, points: 3, each: true}
java-options: {runtime: [-XX:TieredStopAtLevel=1]}  # starts faster
