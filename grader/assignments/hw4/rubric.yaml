# How HW4 is graded: N queens with several given, without recursion. Copy this file anywhere, edit
# it, and pass it with --rubric. docs/reference/rubric.md describes every key.
format: 1
title: HW4
java: 17                # the Java release that grading uses

work:                   # how to find the work in a hand-in
  folder: HW4           # its folder, in a repository with several assignments
  landmark: Makefile

material:
  from: hw4             # a file that is not beside this one is taken from the built-in hw4
  template: template
  reference: reference
  submissions: submissions

build:
  command: make
  produces: NQueens.jar
  remove: ["*.class", NQueens.jar, out.txt]   # old files, deleted first

run:
  command: java -jar NQueens.jar {input} {output}
  lines: 60             # the most lines in an input file that we generate
  all-at-once: 4s       # to save time, first try all inputs in one launch; failing it costs nothing

limits:
  build-time: 2m
  run-time: 3m          # for each run

example:                # the checking script's run; it must lie inside every tier
  input: testcases/test-input.txt
  output: testcases/test-output.txt

sets:                   # what is run, in this order
  small-one-given:
    sizes: 3-8
  small-several-given:  # also queens that attack each other, share a column or fill the board
    sizes: 4-8
    pins: 2-8
  # Each line of these files has a solution: a right program may be very slow to find that a
  # large board has none.
  large-first-column:
    file: testcases/large-first-column-input.txt
  large-one-given:
    file: testcases/large-one-given-input.txt
  large-several-given:
    file: testcases/large-several-given-input.txt
  sweep:
    sizes: 9-13
    pins: 1-13
    except: [large-first-column, large-one-given]
    budget: 20s         # for the whole set; running out of it costs nothing
  tiny:
    sizes: 1-2
    budget: 5s
    graded: false       # a failure is only a note

tiers:                  # the score is the best tier passed, not a sum
  - name: everything
    points: 10
  - name: one given queen
    points: 7
    pins: 1
  - name: one given queen, in the first column
    points: 5
    pins: 1
    columns: 1

rules:                  # each is note, deduct N or zero
  files:
    consequence: zero
    names: [Makefile, [README, README.txt, README.md]]
  no-recursion: zero    # in code that the program can reach
  example: zero         # right answers on the example
  format: zero          # and exactly the format asked for
  example-files: note   # the example pair is in the folder
  header:               # each source file opens with a comment that gives these
    consequence: note
    fields: [name, id, file, role]
  readme-listing: note  # the README names every source file
