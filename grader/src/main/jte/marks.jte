@import nqgrade.grading.rubric.ManualPart
@import nqgrade.output.report.ManualFeedback
@import nqgrade.output.report.StudentPage
@import nqgrade.results.scoring.GradeOverride
@import nqgrade.results.scoring.StaffComment
@param StudentPage student
!{GradeOverride override = student.grade().override();}
@if(student.grade().breakdown() != null && override.decision().score() == null)
@for(ManualPart part : student.rubric().policy().manual())
<p class="as-saved">${part.name()}: ${override.marks().words(part)}</p>
@endfor
@endif
@if(!override.note().isEmpty())
<p class="as-saved staff">Private note: ${override.note()}</p>
@endif
@for(StaffComment comment : override.marks().comments())
!{StaffComment.Spot spot = comment.found();}
<div class="comment" data-file="${spot.file()}" data-line="${spot.outOfDate() ? 0 : spot.line()}" data-outdated="${spot.outOfDate()}">
<p class="quiet"><span class="where">${spot.words()}</span><span class="cost">${ManualFeedback.costOf(comment, student.grade())}</span></p>
@if(spot.code().isPresent())
<pre>${spot.code().get()}</pre>
@endif
<p class="said">${comment.text()}</p>
</div>
@endfor
@if(!override.lastSaved().isEmpty())
<p class="quiet staff saved-by">Last saved ${override.lastSaved()}.</p>
@endif
