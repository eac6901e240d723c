@import nqgrade.base.text.Amounts
@import nqgrade.output.report.TermReport
@import nqgrade.results.scoring.Grade
@import nqgrade.results.term.TermGrades
@param TermReport report
@param int number
!{TermGrades.Student student = report.students().get(number);}
<article id="s${number}">
<h2><a class="back" href="#r${number}">Close</a><bdi>${student.id()}</bdi> <bdi class="quiet">${student.name()}</bdi></h2>
<p class="headline"><b>${report.term().title()}: ${Amounts.points(student.total())}%</b>
@if(!student.doubts().isEmpty())
<span class="status needs-review">provisional</span>
@endif
</p>
@if(report.term().lateDays() > 0)
<p>Late days used: ${student.lateDaysUsed()} of ${report.term().lateDays()}.</p>
@endif
<table>
<tr><th>Assignment</th><th class="number">Score</th><th class="number">Days late</th><th class="number">Late days used</th><th>Summary</th></tr>
@for(TermGrades.Result result : student.results())
<tr><td><a href="${report.linkTo(result)}">${result.assignment().title()}</a></td><td class="number">${TermReport.outOf(result)}</td>
<td class="number">${result.grade().map(Grade::daysLateText).orElse("")}</td><td class="number">${result.lateDaysUsed()}</td>
<td>@template.termStatus(result) @template.prose(result.grade().map(Grade::summary).orElse(""))</td></tr>
@endfor
</table>
</article>
