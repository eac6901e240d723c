@import nqgrade.results.term.TermGrades
@param TermGrades.Result result
@if(result.isMissing())
<span class="status missing">missing</span>
@elseif(result.doubt().isPresent())
<span class="status ${result.scoreText().isEmpty() ? "error" : "needs-review"}">${result.doubt().get()}</span>
@endif
