@import java.util.List
@import nqgrade.base.text.Amounts
@import nqgrade.base.text.Warning
@import nqgrade.base.text.Words
@import nqgrade.output.report.TermReport
@import nqgrade.results.term.TermGrades
@param TermReport report
@param String policy
@param String style
!{TermGrades term = report.term();}
!{List<TermGrades.Student> students = report.students();}
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${term.title()}</title>
<style>$unsafe{style}</style>
</head>
<body>
<header>
<div>
<h1>${term.title()}</h1>
<p class="quiet">${Words.count(students.size(), "student")} · ${Words.count(term.assignments().size(), "assignment")} · ${Words.count(term.lateDays(), "late day")} each</p>
</div>
</header>
<main>
<section id="attention">
<h2>Missed or failed recent work</h2>
<p class="quiet">Nothing handed in, or under half of the points, in ${Words.or(report.recent().stream().map(TermGrades.Assignment::title).toList())}.</p>
<ul>
@for(int number = 0; number < students.size(); number++)
!{TermGrades.Student student = students.get(number);}
@if(!report.recentTrouble(student).isEmpty())
<li><a href="#s${number}"><bdi>${student.id()}</bdi></a> <bdi class="quiet">${student.name()}</bdi>: ${String.join(", ", report.recentTrouble(student))}</li>
@endif
@endfor
</ul>
@if(students.stream().allMatch(student -> report.recentTrouble(student).isEmpty()))
<p>Nobody has.</p>
@endif
@for(Warning warning : term.warnings())
<p class="reason">${warning.sentences()}</p>
@endfor
</section>
<section id="students">
<h2>Totals</h2>
<p class="quiet">A missing hand-in counts as 0. A total is provisional while it rests on an error or an unsettled review.</p>
<div class="scroller">
<table id="totals">
<thead><tr><th>Id</th><th>Name</th><th class="number">Total, %</th>
@for(TermGrades.Assignment assignment : term.assignments())
<th class="number">${assignment.title()}<br><span class="quiet">of ${Amounts.points(assignment.fullScore())}, weight ${Amounts.points(assignment.weight())}</span></th>
@endfor
<th class="number">Late days used</th></tr></thead>
<tbody>
@for(int number = 0; number < students.size(); number++)
!{TermGrades.Student student = students.get(number);}
<tr id="r${number}"><th scope="row"><a href="#s${number}"><bdi>${student.id()}</bdi></a></th><td><bdi>${student.name()}</bdi></td>
<td class="number">@if(!student.doubts().isEmpty())<span class="status needs-review">provisional</span> @endif<b>${Amounts.points(student.total())}</b></td>
@for(TermGrades.Result result : student.results())
<td class="number">@template.termStatus(result) ${result.scoreText()}</td>
@endfor
<td class="number">${student.lateDaysUsed()}</td></tr>
@endfor
</tbody>
</table>
</div>
</section>
</main>
<div id="details">
@for(int number = 0; number < students.size(); number++)
@template.termStudent(report, number)
@endfor
</div>
</body>
</html>
