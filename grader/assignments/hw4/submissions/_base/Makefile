NQueens.jar: $(wildcard *.java)
	javac -Xlint *.java
	jar cfe NQueens.jar NQueens *.class

clean:
	rm -f NQueens.jar *.class
