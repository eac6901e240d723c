package nqgrade.intake;

import java.util.List;

/**
 * How to recognise an assignment's work among other files.
 *
 * @param folder the assignment's folder in a repository that holds several, such as "HW1"
 * @param landmarks names of files that lie at the top of the work, most telling first
 */
public record Layout(String folder, List<String> landmarks) {}
