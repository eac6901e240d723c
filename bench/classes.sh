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

# Right submissions with plain backtracking, no two with the same source or the same classes.
java_class() {
  mkdir "$1"
  for number in $(seq "$2"); do
    cp -R "$hw1/testcases/submissions/all-right" "$1/s$number"
    sed -i "s/isSafe/isSafe$number/g; s/^class \(.*\) {/& static final int AUTHOR = $number;/" "$1/s$number"/*.java
  done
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
