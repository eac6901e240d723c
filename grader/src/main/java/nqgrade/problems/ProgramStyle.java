package nqgrade.problems;

import nqgrade.base.text.ShellCommand;

/**
 * What the wording of a finding may take for granted about a student's program. A sentence about
 * Java, or about files that arguments name, is left out where it would be false.
 *
 * @param java whether it may be written in Java
 * @param writesFile whether it writes a file, and not to standard output
 * @param takesTwoFiles whether its two arguments name its input and its output
 */
public record ProgramStyle(boolean java, boolean writesFile, boolean takesTwoFiles) {
  /** That of the N-Queens handout. */
  public static final ProgramStyle JAVA_WITH_FILES = new ProgramStyle(true, true, true);

  public static ProgramStyle of(boolean java, ShellCommand command) {
    return new ProgramStyle(
        java, command.writesFile(), command.line().endsWith("{input} {output}"));
  }

  /** What to call the place where it writes its answers. */
  public String output() {
    return writesFile ? "output file" : "output";
  }

  /** The sentence for a Java program, and otherwise an empty one. */
  public String ifJava(String sentence) {
    return java ? sentence : "";
  }

  public String ifTwoFiles(String sentence) {
    return takesTwoFiles ? sentence : "";
  }

  public String ifJavaWithTwoFiles(String sentence) {
    return ifJava(ifTwoFiles(sentence));
  }
}
