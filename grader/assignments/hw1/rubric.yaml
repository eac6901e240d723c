# How HW1 is graded. Copy this file anywhere, edit it, and pass it with --rubric.
# docs/reference/rubric.md describes every key, and `nqgrade verify` tests your edits.
format: 1
title: HW1
java: 17                # the Java release that grading uses

work:                   # how to find the work in a hand-in
  folder: HW1           # its folder, in a repository with several assignments
  landmark: Makefile

material:
  from: hw1             # a file that is not beside this one is taken from the built-in hw1
  template: student-template
  reference: reference-solution
  submissions: testcases/submissions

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
  heap: 1GB
  memory: 2GB
  processes: 512
  file-size: 128MB
  disk: 512MB

example:                # the checking script's run; it must lie inside every tier
  input: testcases/test-input.txt
  output: testcases/test-output.txt

sets:                   # what is run, in this order
  small:
    sizes: 3-10
  large-first-column:
    file: testcases/large-first-column-input.txt
  large:
    file: testcases/large-input.txt
  sweep:
    sizes: 11-14
    except: [large-first-column, large]
    budget: 20s         # for the whole set; running out of it costs nothing
  tiny:
    sizes: 1-2
    budget: 5s
    graded: false       # a failure is only a note

tiers:                  # the score is the best tier passed, not a sum
  - name: everything
    points: 10
  - name: queen in the first column
    points: 9
    columns: 1
  - name: boards up to 6 x 6
    points: 8
    sizes: 1-6
  - name: boards up to 4 x 4
    points: 7
    sizes: 1-4

rules:                  # each is note, deduct N or zero
  files:
    consequence: zero
    names: [Makefile, [README, README.txt, README.md]]
  example: zero         # right answers on the example
  format: zero          # and exactly the format asked for
  example-files: note   # the example pair is in the folder
  header:               # each source file opens with a comment that gives these
    consequence: note
    fields: [name, id, file, role]
  readme-listing: note  # the README names every source file
  recursion: note

# No late penalty by default. To take 1 point for each started day:
# late:
#   deadline: 2027-01-15 23:59
#   grace: 15m
#   penalty: 1
#   per: 1d
