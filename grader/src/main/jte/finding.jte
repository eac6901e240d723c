@import nqgrade.base.finding.Figure
@import nqgrade.base.finding.Finding
@import nqgrade.output.report.Feedback
@import nqgrade.output.report.StudentPage
@import nqgrade.output.report.TemplateDiff
@import nqgrade.output.report.boards.BoardMarks
@param Finding finding
@param Feedback feedback
@param StudentPage student
!{String command = feedback.tryIt(finding).orElse("");}
<div class="finding">
<p class="reason">@template.prose(finding.message())</p>
@if(!finding.evidence().isEmpty())
<pre>${String.join("\n", finding.evidence())}</pre>
@endif
@for(TemplateDiff diff : student.diffsOf(finding))
@template.diff(diff)
@endfor
@for(Figure figure : finding.figures())
!{int size = figure.picture().size();}
<figure><svg class="board" viewBox="${BoardMarks.viewBox(size)}" width="${Math.min(30 * (size + 1), 480)}" role="img" aria-label="A board of size ${size}"><use href="#grid${size}"/>
@for(BoardMarks marks : BoardMarks.in(figure))
<g data-mark="${marks.mark()}"><path d="${marks.discs()}"/><text x="${marks.across().strip()}" y="${marks.down().strip()}">${marks.letters()}</text></g>
@endfor
</svg><figcaption>${String.join("\n", figure.legend())}</figcaption></figure>
@endfor
@for(String sentence : finding.advice())
<p>@template.prose(sentence)</p>
@endfor
@if(!command.isEmpty())
<p>Try it: <code>${command}</code> <button class="copy">Copy</button></p>
@endif
</div>
