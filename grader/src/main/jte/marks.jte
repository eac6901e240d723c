@import nqgrade.grading.rubric.ManualPart
@import nqgrade.output.report.StudentPage
@import nqgrade.results.scoring.GradeOverride
@param StudentPage student
!{GradeOverride override = student.grade().override();}
@if(student.grade().breakdown() != null && override.decision().score() == null)
@for(ManualPart part : student.rubric().policy().manual())
<p class="as-saved">${part.name()}: ${override.marks().words(part)}</p>
@endfor
@endif
@if(!override.note().isEmpty())
<p class="as-saved">Private note: ${override.note()}</p>
@endif
