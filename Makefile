# make              build nqgrade and the reference solution's NQueens.jar, into build/
# make grade        grade the example class, or SUBMISSIONS=some/folder; more flags go in FLAGS="..."
# make quick        the unit tests, which start no student program
# make test         `mvn verify`: the linters and every test; with ONLY=ScorerTest, just that test
# make format       format our Java
# make manual       rewrite the manual's page on the commands from their help
# make test-output  regenerate the expected outputs from the reference solutions
# make bench        the benchmark, or some of it with ONLY="class check"
# make install      install under PREFIX, by default /usr/local
# make dist         pack the program into build/nqgrade-VERSION.tar.gz

PREFIX ?= /usr/local
# Recipes read paths from the environment, so that any path stays one word.
export PREFIX DESTDIR SUBMISSIONS

MVN := MAVEN_OPTS="$$MAVEN_OPTS -Djansi.noreset=true" mvn --batch-mode --no-transfer-progress --file grader/pom.xml
JAR := grader/target/nqgrade.jar
LAUNCHER := grader/src/main/sh/nqgrade

# Folders are listed too, so that deleting a file counts as a change.
files = $(shell find $1 ! -name '*[ :]*' ! -path '*[ :]*/*')
JAR_SOURCES := grader/pom.xml $(filter-out grader/src/main/sh%,$(call files,grader/src/main))
MATERIAL := $(call files,grader/assignments reference-solution student-template testcases docs scripts)

.PHONY: all grade quick test lint format manual test-output bench install dist clean tools

all: build/.assembled

build/.assembled: $(JAR) $(LAUNCHER) $(MATERIAL) Dockerfile
	@scripts/assemble build
	@echo 'Built the reference solution: java -jar build/NQueens.jar INPUT OUTPUT' >&2

$(JAR): $(JAR_SOURCES) | tools
	@echo 'Building nqgrade with Maven...' >&2
	@$(MVN) --quiet -Dmaven.test.skip=true package >&2
	@touch $@

tools:
	@scripts/require-tools

# The example class is our own code, so it may run where no isolation works.
grade: all
ifeq ($(filter-out testcases/submissions testcases/submissions/,$(SUBMISSIONS)),)
	@if build/nqgrade doctor | grep -q '^ok  *isolation'; then isolation=auto; else isolation=none; fi; \
	build/nqgrade grade build/assignments/hw1/testcases/submissions --out build/example-results \
		--isolation $$isolation $(FLAGS)
else
	@build/nqgrade grade "$$SUBMISSIONS" $(FLAGS)
endif

quick: | tools
	@$(MVN) test

# Failsafe can run a unit test too, and runs it once the program is laid out.
test: | tools
	@$(MVN) verify $(if $(ONLY),-Dlint.skip -Dunit.skip '-Dit.test=$(ONLY)')

lint: | tools
	@$(MVN) verify -DskipTests

format: | tools
	@$(MVN) --quiet spotless:apply@lint

manual: all
	@java -cp build/nqgrade.jar nqgrade.cli.CommandReference docs/reference/commands.md

test-output: all
	scripts/regenerate-hw1
	build/nqgrade regenerate --rubric grader/assignments/hw4 --isolation none
	cp grader/assignments/hw4/testcases/test-*.txt grader/assignments/hw4/submissions/_base
	build/nqgrade regenerate --rubric grader/assignments/count-solutions --isolation none
	scripts/regenerate-hw7

bench: all
	@bench/run $(ONLY)

install: all
	@scripts/install

dist: all
	@scripts/dist

clean:
	rm -rf build grader/target
