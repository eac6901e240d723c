#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail
if command -v apt-get >/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    openjdk-@JAVA@-jdk-headless make util-linux@APT_TOOLS@
else
  dnf install -y java-@JAVA@-openjdk-devel make util-linux@DNF_TOOLS@
fi
