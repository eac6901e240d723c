@import java.util.List
@import java.util.Map
@import nqgrade.base.finding.Finding
@import nqgrade.base.text.Amounts
@import nqgrade.grading.assessment.TierResult
@import nqgrade.output.report.AttemptLines
@import nqgrade.output.report.Feedback
@import nqgrade.output.report.ReviewGroup
@import nqgrade.output.report.ScoreLines
@import nqgrade.output.report.SimilaritySection
@import nqgrade.output.report.StudentPage
@import nqgrade.output.similarity.SimilarityReport
@import nqgrade.results.scoring.Grade
@import nqgrade.results.scoring.ScoreBreakdown
@param StudentPage student
@param Feedback feedback
@param String unit
@param SimilaritySection similarity
!{Grade grade = student.grade();}
!{ScoreBreakdown breakdown = grade.breakdown();}
<article id="s${student.number()}" data-id="${grade.id()}">
<div class="evidence">
<div class="standing">
<a class="back" href="#r${student.number()}">Close</a>
<h2><bdi>${student.id()}</bdi> <bdi class="quiet">${student.name()}</bdi></h2>
<p class="headline"><b>${feedback.headline(grade)}</b> <span class="status ${grade.status().toString()}">${grade.status().toString()}</span></p>
@if(breakdown == null)
<p>@template.prose(grade.summary())</p>
@if(grade.record() != null && grade.record().error() != null && grade.record().error().contains("\n"))
<pre>${grade.record().error()}</pre>
@endif
@endif
@if(!grade.reviews().isEmpty())
@template.review(ReviewGroup.of(student), false)
@endif
@if(!grade.override().decision().words().isEmpty())
<p>Your override: @template.prose(grade.override().decision().words()). Reason: ${grade.override().decision().reason()}</p>
@if(grade.override().stale())
<p><b>The submission has changed since that override was written.</b></p>
@endif
@endif
!{List<SimilarityReport.Pair> pairs = similarity.pairsWith(grade.id());}
@if(!pairs.isEmpty())
<p class="staff alike">Similar to
@for(SimilarityReport.Pair pair : pairs.stream().limit(3).toList())
<a class="side-by-side similar-${SimilarityReport.level(pair.percent())}" href="#${SimilaritySection.anchorOf(pair)}">${pair.first().equals(grade.id()) ? pair.second() : pair.first()}, ${SimilarityReport.decimal(pair.percent())}</a>
@endfor
@if(pairs.size() > 3)
and ${pairs.size() - 3} more
@endif
</p>
@endif
</div>
<div class="grounds">
@if(!grade.attempts().grades().isEmpty())
<pre>${String.join("\n", AttemptLines.of(grade))}</pre>
@endif
@for(String line : AttemptLines.lateDays(grade))
<p>${line}</p>
@endfor
@template.marks(student)
@if(breakdown != null)
<table aria-label="${unit}s"><tr><th>${unit}</th><th class="number">Points</th><th>Result</th></tr>
@for(TierResult tierResult : student.tierResults())
<tr><td>${tierResult.name()}</td><td class="number">${Amounts.points(tierResult.points())}</td><td class="${tierResult.passed() ? "pass" : tierResult.state() == TierResult.State.UNTRIED ? "quiet" : "fail"}">@template.prose(tierResult.words())</td></tr>
@endfor
</table>
!{List<String> costs = ScoreLines.of(grade, breakdown);}
!{List<Finding> findings = grade.findings();}
!{int firstNote = findings.size() - breakdown.freeFindings().size();}
@if(firstNote > 0 || !costs.isEmpty())
<h3>What the student is told</h3>
@endif
@for(String cost : costs)
<p>@template.prose(cost)</p>
@endfor
@for(int i = 0; i < findings.size(); i++)
@if(i == firstNote)
<h3>Notes, which cost no points</h3>
@endif
@template.finding(findings.get(i), feedback, student)
@endfor
@if(!breakdown.earned().explanation().staffFindings().isEmpty())
<div class="staff">
<h3>For staff only</h3>
@for(Finding finding : breakdown.earned().explanation().staffFindings())
@template.finding(finding, feedback, student)
@endfor
</div>
@endif
@endif
@if(student.result() != null)
@template.runs(student)
@endif
<dl>
@for(Map.Entry<String, String> fact : student.provenance().entrySet())
<dt>${fact.getKey()}</dt><dd>${fact.getValue()}</dd>
@endfor
</dl>
@if(student.work() == null && student.result() != null)
<p class="quiet">The files that were graded are not in this results folder, so no code is shown.</p>
@endif
</div>
</div>
@if(student.work() != null)
@template.work(student.work())
@endif
</article>
