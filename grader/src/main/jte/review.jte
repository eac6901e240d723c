@import nqgrade.output.report.ReviewGroup
@import nqgrade.output.report.StudentPage
@import nqgrade.results.scoring.Review
@param ReviewGroup group
@param boolean listsStudents
!{int count = group.students().size();}
<div class="case" data-id="${group.students().get(0).grade().id()}">
<div>
@for(Review review : group.reviews())
<p class="reason">@template.prose(review.reason())</p>
@if(review.forClass().isPresent())
<p class="flag pasting">For the whole class: <code>${review.forClass().get().flag(group.students().get(0).rubric())}</code> <button class="copy">Copy</button></p>
@endif
@endfor
@for(StudentPage student : group.students())
!{String earned = student.scoreWithoutStaleOverride();}
@if(!earned.isEmpty())
<p>Without the override, the work of <bdi>${student.id()}</bdi> now earns <b>${earned}</b>. With it, the score is ${student.grade().scoreText()}.</p>
@endif
@endfor
@if(listsStudents)
@template.members(group.group())
@if(group.earlier().decidesSomething())
<p class="quiet">Your override: @template.prose(group.earlier().words()). Reason: ${group.earlier().reason()}</p>
@endif
@endif
@if(group.overridden())
<p class="quiet pasting">Already in overrides.yaml: replace that entry with this one, which keeps what it decides.</p>
@endif
</div>
<div class="snippet"><pre tabindex="${count > 1 ? 0 : -1}">${group.snippet()}</pre><button class="copy">Copy${count > 1 ? " all " + count : ""}</button></div>
</div>
