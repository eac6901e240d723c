# How HW7 is graded. Copy this file anywhere, edit it, and pass it with --rubric.
# docs/reference/rubric.md describes every key, and `nqgrade verify --rubric hw7` tests your edits.
format: 1
title: HW7
java: 17

work:
  folder: HW7
  landmark: hw7.java

material:
  from: hw7             # a file that is not beside this one is taken from the built-in hw7
  template: template
  reference: reference
  submissions: submissions

build:
  command: javac hw7.java
  produces: hw7.class

limits:
  run-time: 10s         # for each check

# The handout gives only the total of 30. The split into 20 and 10 is our default.
checks:
  sources: checks
  parts:                # each is all or nothing, and they are added up
    - name: legal boards
      tag: boards
      points: 20
    - name: the prescribed search
      tag: search
      points: 10
    - name: size 1
      tag: size-one
      points: 0         # a failure is only a note

rules:                  # each is note, deduct N or zero
  files:
    consequence: zero
    names: [hw7.java]
  recursion:            # observed while the search runs
    consequence: zero
    tag: recursion
  protected-code:       # must match the template, comments and layout aside
    consequence: zero
    members: [ChessBoard, hw7.main]
