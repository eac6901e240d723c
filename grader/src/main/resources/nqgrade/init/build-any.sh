#!/bin/sh
# Builds a solution in Java, C++, C or Python, whatever its files are called.
# It leaves the script `run-solution`, which starts the program.
# shellcheck disable=SC2016
set -eu
has() { [ -e "$1" ]; }
refuse() { echo "$1" >&2 && exit 1; }

# Adds the code that the problem includes with every solution in a language.
include() {
  for folder in "include/$1" include/default; do
    if [ -d "$folder" ]; then cp -R "$folder/." . && return; fi
  done
}

if has ./*.java; then
  include java
  javac -encoding UTF-8 -d . ./*.java
  main=$(grep -l 'void  *main *(' Main.java ./*.java 2>/dev/null | head -n 1)
  [ -n "$main" ] || refuse "No Java file has a main method."
  main=$(basename "$main" .java)
  # The class may be in a package, or have another name than its file.
  find . -name "$main.class" >.main
  [ -s .main ] || find . -name '*.class' -exec grep -lF '([Ljava/lang/String;)V' {} + >.main
  start='java -Xss60m -cp . "$(sed "s|^./||; s|.class$||; q" .main)"'
elif has ./*.cpp || has ./*.cc || has ./*.cxx; then
  include cpp
  find . -maxdepth 1 \( -name '*.cpp' -o -name '*.cc' -o -name '*.cxx' \) -exec g++ -O2 -std=gnu++20 -o solution {} +
  start=./solution
elif has ./*.c; then
  include c
  gcc -O2 -o solution ./*.c -lm
  start=./solution
elif has ./*.py; then
  set -- ./*.py
  include python3
  for main in main.py __main__.py; do
    if [ -e $main ]; then set -- $main; fi
  done
  [ $# = 1 ] || refuse "There are several Python files; name the one to start main.py."
  echo "$1" >.main
  start='python3 "$(cat .main)"'
else
  refuse "There is no source in Java, C++, C or Python at the top of your work."
fi
echo "exec $start" >run-solution
