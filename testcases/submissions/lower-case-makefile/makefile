NQueens.jar: NQueens.java Answer.java Solver.java Format.java
	javac -Xlint NQueens.java Answer.java Solver.java Format.java
	jar cfe NQueens.jar NQueens *.class

clean:
	rm -f NQueens.jar *.class
