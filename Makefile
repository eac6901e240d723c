# make              build nqgrade and the reference solution's NQueens.jar, into build/
# make grade        grade the example class, or SUBMISSIONS=some/folder; more flags go in FLAGS="..."
# make quick        the tests that start no student program
# make test         the formatter's check, the linters and every test; with ONLY=ScorerTest, just that
# make format       format our Java
# make test-output  regenerate the expected outputs from the reference solutions
# make bench        the benchmark, or some of it with ONLY="class check"
# make install      install under PREFIX, by default /usr/local
# make dist         pack the program into build/nqgrade-VERSION.tar.gz

PREFIX ?= /usr/local
# Recipes read paths from the environment, so that any path stays one word.
export PREFIX DESTDIR SUBMISSIONS

MVN := MAVEN_OPTS="$$MAVEN_OPTS -Djansi.noreset=true" mvn --batch-mode --no-transfer-progress --file grader/pom.xml
JAR := grader/target/nqgrade.jar
FORMATTER := grader/target/formatter.jar
FORMAT := "$${JAVA_HOME:+$$JAVA_HOME/bin/}java" -XX:TieredStopAtLevel=1 -jar $(FORMATTER)
FORMATTED := grader/target/.formatted
TEST_CLASSES := grader/target/test-classes/.current
# `mvn test` would compile the main classes again, though building the jar has just done that.
RUN_TESTS := $(MVN) resources:testResources compiler:testCompile surefire:test
LAUNCHER := grader/src/main/sh/nqgrade

# Folders are listed too, so that deleting a file counts as a change.
files = $(shell find $1 ! -name '*[ :]*' ! -path '*[ :]*/*')
JAR_SOURCES := grader/pom.xml $(filter-out grader/src/main/sh%,$(call files,grader/src/main))
MATERIAL := $(call files,grader/assignments reference-solution student-template testcases docs scripts)
# Example submissions are wrong on purpose, so they are left as they are.
OUR_JAVA = $(shell find grader/src/main/java grader/src/test/java grader/assignments \
	reference-solution student-template -name '*.java' ! -path '*/submissions/*')
OUR_SHELL = $(LAUNCHER) .ci/run $(wildcard scripts/* bench/* grader/src/main/resources/nqgrade/kit/*)

.PHONY: all grade quick test test-cache lint format test-output bench install dist clean tools

all: build/.assembled build/NQueens.jar

# It is built in a copy, so that no product ends up among the reference's sources.
build/NQueens.jar: $(call files,reference-solution) | tools
	@rm -rf build/reference && mkdir -p build && cp -R reference-solution build/reference
	@$(MAKE) --silent --always-make --directory build/reference >&2
	@mv build/reference/NQueens.jar $@ && rm -rf build/reference
	@echo 'Built the reference solution: java -jar $@ INPUT OUTPUT' >&2

build/.assembled: $(JAR) $(LAUNCHER) $(MATERIAL) README.md Dockerfile
	@scripts/assemble build
	@touch $@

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

quick: all $(TEST_CLASSES)
	@$(RUN_TESTS) -DexcludedGroups=slow

test: all test-cache $(TEST_CLASSES) $(if $(ONLY),,lint)
	@$(RUN_TESTS) $(if $(ONLY),'-Dtest=$(ONLY)')

# Any command starts to fill the cache in the background, which makes the tests faster.
test-cache: all
	@XDG_CACHE_HOME="$$PWD/grader/target/cache" build/nqgrade --version >/dev/null

# Maven sees that a test has changed, but not that an earlier command rebuilt the main classes.
$(TEST_CLASSES): $(JAR)
	@rm -rf $(@D) && mkdir -p $(@D) && touch $@

# Only the files that have changed since the last check are checked again.
$(FORMATTED): $(OUR_JAVA) | $(FORMATTER)
	@$(FORMAT) --dry-run --set-exit-if-changed $? \
		|| { echo 'The files above are not formatted: run `make format`.' >&2; exit 1; }
	@touch $@

lint: $(FORMATTED)
	@$(MVN) --activate-profiles lint compile
	@if command -v shellcheck >/dev/null || [ "$$CI" = true ]; then shellcheck -x $(OUR_SHELL); \
	else echo 'shellcheck is not installed, so the shell scripts were not linted.' >&2; fi

format: $(FORMATTER)
	@$(FORMAT) --replace $(OUR_JAVA)

$(FORMATTER): | tools
	@$(MVN) --quiet dependency:copy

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
