package nqgrade.model;

import java.util.List;

/**
 * One test, or one case of a parameterized or dynamic test.
 *
 * @param id the class and method, and for a case its number: "StackChecks.pops[2]"
 * @param name the display name, which students read
 */
public record Check(String id, String name, List<String> tags) {
  public Check {
    tags = List.copyOf(tags);
  }

  /** Its id without the number of its case, which all cases of one method share. */
  public String method() {
    return id.replaceAll("\\[\\d+]", "");
  }
}
