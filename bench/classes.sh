# shellcheck shell=bash disable=SC2154
# The inputs and classes that the benchmark runs on, written into the current folder.

write_inputs() {
  awk 'BEGIN { for (n = 1; n <= 14; n++) for (c = 1; c <= n; c++) for (r = 1; r <= n; r++) print n, c, r }' >all.txt
  awk '$2 == 1' all.txt >first-column.txt
  awk '$1 <= 6' all.txt >up-to-6.txt
  awk '$1 <= 4' all.txt >up-to-4.txt
  cp -R "$hw1/reference-solution" reference
  make -s -C reference
  java -jar reference/NQueens.jar all.txt all-answers.txt
}

# Copies an example submission into a class, changed so that no two copies have the same source or
# the same classes. Usage: hand_in CLASS EXAMPLE NUMBER
hand_in() {
  mkdir -p "$1"
  cp -R "$hw1/testcases/submissions/$2" "$1/s$3"
  sed -i "s/isSafe/isSafe$3/g; s/^class \(.*\) {/& static final int AUTHOR = $3;/" "$1/s$3"/*.java
}

# Right submissions with plain backtracking.
java_class() {
  for number in $(seq "$2"); do
    hand_in "$1" all-right "$number"
  done
}

# Twice 19 submissions in the proportions of a real class, without the programs that use up a limit:
# ten pass in one launch, three are right but do not, and six have a fault.
mixed_class() {
  number=0
  for _ in 1 2; do
    # This one needs over 4 s for all inputs together, as it does its work 120 times.
    hand_in "$1" all-right $((number += 1))
    sed -i 's/int\[\] rows = new/for (int i = 1; i < 120; i++) { int[] again = new int[size + 1]; again[column] = row; Solver.fill(again, 1); }\n&/' \
      "$1/s$number/Answer.java"
    for example in all-right all-right all-right all-right all-right other-boards debug-prints utf8-source \
      stale-build capital-s wrong-at-size-1 buffer-of-66-lines fails-sizes-5-7-8 fails-last-row ignores-pin \
      reads-standard-input console-only state-not-reset; do
      hand_in "$1" "$example" $((number += 1))
    done
  done
}

# Makes a submission spin for this many milliseconds on each board of size 14, and for a number of times
# less at each smaller size. Usage: slow_down SUBMISSION MILLISECONDS TIMES-LESS [CONDITION]
slow_down() {
  sed -i "s/int\[\] rows = new/long end = System.nanoTime() + (long) (1e6 * $2 * Math.pow($3, size - 14));\nwhile (${4:-true} \&\& System.nanoTime() < end) {}\n&/" "$1/Answer.java"
}

# Makes a submission answer wrongly at one size. Usage: spoil SUBMISSION SIZE
spoil() {
  sed -i "s/int\[\] rows = new/if (size == $2) row = 1 + row % size;\n&/" "$1/Answer.java"
}

# 34 submissions in the proportions of a real class, for a limit of 40 s.
real_class() {
  local number=0 millis slow
  # 20 are quick.
  for example in all-right all-right all-right all-right all-right all-right all-right other-boards \
    debug-prints utf8-source stale-build capital-s wrong-at-size-1 buffer-of-66-lines fails-sizes-5-7-8 \
    fails-last-row ignores-pin reads-standard-input console-only state-not-reset; do
    hand_in "$1" "$example" $((number += 1))
  done
  # Five are right, but need 15 to 60 s for all inputs together.
  for millis in 50 70 100 150 200; do
    hand_in "$1" all-right $((number += 1))
    slow_down "$1/s$number" "$millis" 2.5
  done
  # Four are right but use up the limit, two of them only when the given queen is not in the first column.
  for slow in true true 'column > 1' 'column > 1'; do
    hand_in "$1" all-right $((number += 1))
    slow_down "$1/s$number" 60000 7 "$slow"
  done
  # Five are slow, and wrong on a small board.
  for slow in '4 60000 7' '5 60000 7' '5 60000 7' '5 200 2.5' '6 200 2.5'; do
    read -r size millis growth <<<"$slow"
    hand_in "$1" all-right $((number += 1))
    slow_down "$1/s$number" "$millis" "$growth"
    spoil "$1/s$number" "$size"
  done
  # The slow ones are spread through the class, as they would be by name.
  for number in $(seq 34); do
    mv "$1/s$number" "$1/$(printf %02d $((number * 13 % 34)))-s$number"
  done
}

# 20 right submissions that count solutions, and a rubric with 30 pairs of files.
files_class() {
  local counting=$hw1/../count-solutions counts=(1 0 0 2 10 4 40 92 352 724)
  mkdir "$1" cases
  for number in $(seq 30); do
    echo $((number % 10 + 1)) >"cases/$number.in"
    echo "${counts[number % 10]}" >"cases/$number.ans"
  done
  for number in $(seq 20); do
    cp -R "$counting/reference" "$1/s$number"
    sed -i "s/class Count {/& static final int AUTHOR = $number;/" "$1/s$number/Count.java"
  done
  sed '/^material:/d; /^sets:/,$d' "$counting/rubric.yaml" >files.yaml
  printf 'sets: {all: {folder: cases}}\ntiers: [{name: all, points: 10}]\n' >>files.yaml
}

# Submissions that build by copying and answer from a table, so that the grader's own work shows.
stand_in_class() {
  java_class "$1" "$2"
  paste -d : all.txt all-answers.txt >table.txt
  for folder in "$1"/*; do
    ln table.txt "$folder/table.txt"
    printf 'NQueens.jar:\n\tcp table.txt NQueens.jar\n' >"$folder/Makefile"
  done
  # shellcheck disable=SC2016
  sed 's|command: java -jar.*|command: awk -F ":" '\''NR == FNR { answer[$1] = $2; next } { print answer[$0] }'\'' NQueens.jar {input} > {output}|' \
    "$hw1/rubric.yaml" >stand-in.yaml
}
