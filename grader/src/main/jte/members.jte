@import nqgrade.report.StudentGroup
@import nqgrade.report.StudentPage
@param StudentGroup cohort
!{int named = Math.min(6, cohort.size());}
<p class="members">
@for(StudentPage student : cohort.students().subList(0, named))
<a href="#s${student.number()}">${student.id()}</a>
@endfor
@if(cohort.size() > named)
<button data-label="${cohort.label()}" data-students="${cohort.numbers()}">List all ${cohort.size()}</button>
@endif
</p>
