# make              build everything into build/
# make grade        grade the example class, or SUBMISSIONS=some/folder (more flags in FLAGS=...)
# make test         formatter, linters and every test
# make test-output  regenerate the expected outputs from the reference solutions

MVN := MAVEN_OPTS="$$MAVEN_OPTS -Djansi.noreset=true" mvn --batch-mode --no-transfer-progress --file grader/pom.xml
JAR := grader/target/nqgrade.jar
FORMATTER := grader/target/formatter.jar
JAR_SOURCES := grader/pom.xml $(shell find grader/src/main ! -path 'grader/src/main/sh*')
# Example submissions and test fixtures are wrong on purpose, so they are left as they are.
OUR_JAVA = $(shell find grader/src/main/java grader/src/test/java grader/assignments \
	reference-solution student-template -name '*.java' ! -path '*/submissions/*')

.PHONY: all grade test-output test lint format clean tools

all: $(JAR)
	@scripts/assemble build

tools:
	@scripts/require-tools

$(JAR): $(JAR_SOURCES) | tools
	@echo 'Building nqgrade with Maven...' >&2
	@$(MVN) --quiet -Dmaven.test.skip=true package >&2
	@touch $@

# The example class is our own code, so it may run where no isolation works. The recipe reads
# SUBMISSIONS from the environment, so that any path stays one word.
export SUBMISSIONS
grade: all
ifeq ($(filter-out testcases/submissions testcases/submissions/,$(SUBMISSIONS)),)
	@if build/nqgrade doctor | grep -q '^ok  *isolation'; then isolation=auto; else isolation=none; fi; \
	build/nqgrade grade build/assignments/hw1/testcases/submissions --out build/example-results \
		$(if $(findstring --isolation,$(FLAGS)),,--isolation $$isolation) $(FLAGS)
else
	@build/nqgrade grade "$$SUBMISSIONS" $(FLAGS)
endif

test-output:
	scripts/regenerate-hw1
	scripts/regenerate-hw7

$(FORMATTER): | tools
	@$(MVN) --quiet dependency:copy

format: $(FORMATTER)
	@java -XX:TieredStopAtLevel=1 -jar $(FORMATTER) --replace $(OUR_JAVA)

lint: $(FORMATTER)
	@java -XX:TieredStopAtLevel=1 -jar $(FORMATTER) --dry-run --set-exit-if-changed $(OUR_JAVA) \
		|| { echo 'The files above are not formatted: run `make format`.' >&2; exit 1; }
	$(MVN) --quiet --activate-profiles lint compile

test: all lint
	$(MVN) test

clean:
	rm -rf build grader/target
