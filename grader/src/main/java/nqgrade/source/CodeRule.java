package nqgrade.source;

import java.util.List;
import nqgrade.finding.Finding;
import nqgrade.language.java.CodeFacts;

/** Something that the handout asks of a submission's code, which its compiled classes show. */
public interface CodeRule {
  /** How the submission breaks the rule; empty when it keeps it. */
  List<Finding> violations(CodeFacts code);
}
