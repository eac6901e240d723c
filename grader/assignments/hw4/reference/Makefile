# make          builds NQueens.jar
# make clean    removes what was built

SOURCES = NQueens.java Puzzle.java Queen.java Solver.java

NQueens.jar: $(SOURCES)
	javac -Xlint -encoding UTF-8 $(SOURCES)
	jar cfe NQueens.jar NQueens *.class

clean:
	rm -f NQueens.jar *.class

.PHONY: clean
