@import java.util.List
@import java.util.Map
@import nqgrade.finding.Finding
@import nqgrade.report.Feedback
@import nqgrade.report.ReviewGroup
@import nqgrade.report.StudentPage
@import nqgrade.scoring.Grade
@import nqgrade.scoring.Marking
@import nqgrade.scoring.Standing
@import nqgrade.text.Amounts
@param StudentPage student
@param Feedback feedback
@param boolean hasTiers
!{Grade grade = student.grade();}
!{Marking marking = grade.marking();}
<article id="s${student.number()}">
<a class="back" href="#r${student.number()}">Close</a>
<h2><bdi>${student.id()}</bdi> <bdi class="quiet">${student.name()}</bdi></h2>
<p class="headline"><b>${feedback.headline(grade)}</b> <span class="status ${grade.status().toString()}">${grade.status().toString()}</span></p>
@if(marking == null)
<p>${grade.summary()}</p>
@endif
@if(!grade.reviews().isEmpty())
@template.review(ReviewGroup.of(student), false)
@endif
@if(!grade.decision().words().isEmpty())
<p>Your override: ${grade.decision().words()}. Reason: ${grade.decision().reason()}</p>
@if(grade.decision().stale())
<p><b>The submission has changed since that override was written.</b></p>
@endif
@endif
@if(marking != null)
<table aria-label="${hasTiers ? "Tiers" : "Parts"}"><tr><th>${hasTiers ? "Tier" : "Part"}</th><th class="number">Points</th><th>Result</th></tr>
@for(Standing standing : student.standings())
<tr><td>${standing.name()}</td><td class="number">${Amounts.points(standing.points())}</td><td class="${standing.passed() ? "pass" : standing.state() == Standing.State.UNTRIED ? "quiet" : "fail"}">${standing.words()}</td></tr>
@endfor
</table>
!{List<String> costs = Feedback.costs(grade, marking);}
!{List<Finding> findings = grade.findings();}
!{int firstNote = findings.size() - marking.freeFindings().size();}
@if(firstNote > 0 || !costs.isEmpty())
<h3>What the student is told</h3>
@endif
@for(String cost : costs)
<p>${cost}</p>
@endfor
@for(int i = 0; i < findings.size(); i++)
@if(i == firstNote)
<h3>Notes, which cost no points</h3>
@endif
@template.finding(findings.get(i), feedback)
@endfor
@endif
@if(student.trial() != null)
@template.trial(student)
@endif
<dl>
@for(Map.Entry<String, String> fact : student.provenance().entrySet())
<dt>${fact.getKey()}</dt><dd>${fact.getValue()}</dd>
@endfor
</dl>
</article>
