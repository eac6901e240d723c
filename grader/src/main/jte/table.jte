@import java.util.List
@import nqgrade.output.report.ClassPage
@import nqgrade.output.report.StudentPage
@import nqgrade.results.scoring.Grade
@import nqgrade.results.scoring.GradeStatus
@param ClassPage page
!{boolean named = page.hasNames();}
!{List<String> sections = page.sections();}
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
  <select id="section" aria-label="Section" autocomplete="off" hidden="${sections.isEmpty()}">
    <option value="">Any section</option>
    @for(String section : sections)
      <option value="${section}">${section}</option>
    @endfor
    @if(page.students().stream().anyMatch(student -> student.section().isEmpty()))
      <option value="(none)">No section</option>
    @endif
  </select>
  <button id="cohort" title="Remove this filter" hidden></button>
  <span id="count" class="quiet" role="status"></span>
  <span class="quiet keys">↑ ↓ move · Enter opens</span>
</div>
<p id="filtered" class="reason"></p>
<div class="scroller">
<table id="roll">
<thead>
<tr>
  <th class="who" data-key="id" aria-sort="ascending"><button>Id</button></th>
  @if(named)
    <th class="who" data-key="name"><button>Name</button></th>
  @endif
  @if(!sections.isEmpty())
    <th class="section minor" data-key="section"><button>Section</button></th>
  @endif
  <th class="number" data-key="score"><button>Score</button></th>
  <th class="number minor" data-key="would-score"><button title="The score but for a failed build or a rule that zeroes">Would score</button></th>
  <th class="state" data-key="status"><button>Status</button></th>
  <th class="tier minor" data-key="tier"><button>${page.assessment().isSum() ? page.assessment().groupNoun() + "s passed" : "Best tier"}</button></th>
  <th class="minor" data-key="summary"><button>Summary</button></th>
  <th class="number minor" data-key="seconds"><button title="The build and every run">Seconds</button></th>
</tr>
</thead>
<tbody>
@for(StudentPage student : page.students())
!{Grade grade = student.grade();}
<tr id="r${student.number()}" data-id="${grade.id()}" data-section="${student.section()}" data-other-ids="${student.otherIds()}"><th scope="row"><a href="#s${student.number()}">${student.id()}</a></th>@if(named)<td>${student.name()}</td>@endif@if(!sections.isEmpty())<td class="minor">${student.section()}</td>@endif<td class="number">${grade.scoreText()}</td><td class="number minor">${grade.wouldScoreText()}</td><td><span class="status ${grade.status().toString()}">${grade.status().toString()}</span></td><td class="minor">${grade.tier()}</td><td class="minor">@template.prose(grade.summary())</td><td class="number minor">${student.seconds()}</td></tr>
@endfor
</tbody>
</table>
<p id="nobody" class="quiet" hidden>Nobody matches.</p>
</div>
</section>
