@import nqgrade.report.ClassPage
@import nqgrade.report.StudentPage
@import nqgrade.scoring.Grade
@import nqgrade.scoring.GradeStatus
@param ClassPage page
!{boolean named = page.hasNames();}
<section id="students">
<h2>Students</h2>
<div class="toolbar scripted">
  <input id="search" type="search" placeholder="Search (press /)" aria-label="Search the table" aria-keyshortcuts="/" autocomplete="off">
  <select id="status" aria-label="Status" autocomplete="off">
    <option value="">Any status</option>
    @for(GradeStatus status : GradeStatus.values())
      <option value="${status.toString()}">${status.toString()} (${page.count(status)})</option>
    @endfor
  </select>
  <button id="cohort" title="Remove this filter" hidden></button>
  <span id="count" class="quiet" role="status"></span>
  <span class="quiet keys">↑ ↓ move · Enter opens</span>
</div>
<div class="scroller">
<table id="roll">
<thead>
<tr>
  <th class="who" aria-sort="ascending"><button>Id</button></th>
  @if(named)
    <th class="who"><button>Name</button></th>
  @endif
  <th class="number"><button>Score</button></th>
  <th class="number"><button title="The score but for a failed build or a rule that zeroes">Would score</button></th>
  <th class="state"><button>Status</button></th>
  <th class="tier"><button>${page.assessment().isSum() ? page.assessment().unit() + "s passed" : "Best tier"}</button></th>
  <th><button>Summary</button></th>
  <th class="number"><button title="The build and every run">Seconds</button></th>
</tr>
</thead>
<tbody>
@for(StudentPage student : page.students())
!{Grade grade = student.grade();}
<tr id="r${student.number()}"><th scope="row"><a href="#s${student.number()}">${student.id()}</a></th>@if(named)<td>${student.name()}</td>@endif<td class="number">${grade.scoreText()}</td><td class="number">${grade.wouldScoreText()}</td><td><span class="status ${grade.status().toString()}">${grade.status().toString()}</span></td><td>${grade.tier()}</td><td>${grade.summary()}</td><td class="number">${student.seconds()}</td></tr>
@endfor
</tbody>
</table>
<p id="nobody" class="quiet" hidden>Nobody matches.</p>
</div>
</section>
