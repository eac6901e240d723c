@import nqgrade.output.report.TemplateDiff
@param TemplateDiff diff
<p class="quiet">Shown only here: − is in the template alone, + in the student's work alone. Comments, spacing and line breaks are left aside.</p>
<div class="diff" data-file="${diff.file()}">
@for(TemplateDiff.Line line : diff.lines())
@if(line.kind() == TemplateDiff.Kind.GAP)
<div class="quiet"><span></span><span>⋯</span></div>
@elseif(line.kind() == TemplateDiff.Kind.TEMPLATE)
<del><span></span><span>${line.text()}</span></del>
@elseif(line.kind() == TemplateDiff.Kind.STUDENT)
<ins><span class="line">${line.number()}</span><span>${line.text()}</span></ins>
@else
<div><span class="line">${line.number()}</span><span>${line.text()}</span></div>
@endif
@endfor
</div>
@if(diff.cut())
<p class="quiet">The code is too long to compare here in full.</p>
@endif
