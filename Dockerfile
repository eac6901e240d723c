# nqgrade for a machine that cannot isolate submissions itself, such as a Mac.
# docs/how-to/mac.md has the commands that build and run it.

# Debian 12 has Java 17. For a rubric with `java: 21`, write debian:13.
FROM debian:12

RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        default-jdk-headless make git util-linux tzdata gcc libc6-dev g++ python3 \
    && rm -rf /var/lib/apt/lists/*

# Where the built program lies, seen from this file.
ARG PROGRAM=build
COPY $PROGRAM/nqgrade $PROGRAM/nqgrade.jar $PROGRAM/container-entry /usr/local/lib/nqgrade/
COPY $PROGRAM/assignments /usr/local/lib/nqgrade/assignments
COPY $PROGRAM/docs /usr/local/lib/nqgrade/docs
RUN chmod -R a+rX /usr/local/lib/nqgrade

ENTRYPOINT ["sh", "/usr/local/lib/nqgrade/container-entry"]
