@import java.util.List
@import nqgrade.base.text.Warning
@import nqgrade.base.text.Words
@import nqgrade.output.report.ClassPage
@import nqgrade.output.report.ReviewGroup
@import nqgrade.output.report.SimilaritySection
@import nqgrade.output.report.StudentGroup
@import nqgrade.output.similarity.SimilarityReport
@import nqgrade.results.scoring.GradeStatus
@param ClassPage page
@param SimilaritySection similarity
!{List<SimilarityReport.Pair> alike = similarity.highPairs();}
!{List<Warning> warnings = page.warnings();}
!{int errors = page.count(GradeStatus.ERROR);}
!{int reviews = page.count(GradeStatus.NEEDS_REVIEW);}
!{int missing = page.count(GradeStatus.MISSING);}
!{int warningsShown = Math.min(5, warnings.size());}
<section id="attention">
<div class="heading">
  <h2>${errors + reviews + warnings.size() + alike.size() == 0 ? "Nothing needs your attention" + (page.isFinished() ? "" : " so far") : "Needs your attention"}</h2>
  @if(errors > 0)
    <button class="status error" data-status="error">${errors} not graded</button>
  @endif
  @if(reviews > 0)
    <button class="status needs-review" data-status="needs-review">${reviews} to review</button>
  @endif
  @if(!alike.isEmpty())
    <a class="status needs-review" href="#similarity">${similarity.highCount()}</a>
  @endif
  @if(missing > 0)
    <button class="status missing" data-status="missing">${missing} missing</button>
  @endif
  <button class="status graded" data-status="graded">${page.count(GradeStatus.GRADED)} graded</button>
</div>
@if(errors > 0)
  <h3>Errors</h3>
  <p class="quiet">The fault is ours, so these scores are blank. Mend the cause (<code>nqgrade doctor</code> may help), and grade again.</p>
  @for(StudentGroup cohort : page.errors())
    <div class="case error">
      <div>
        <p class="reason">@template.prose(cohort.label())</p>
        @template.members(cohort)
      </div>
    </div>
  @endfor
@endif
@if(!warnings.isEmpty())
  <h3>${Words.count(warnings.size(), "warning")}</h3>
  <div id="warnings">
    <ul>
      @for(Warning warning : warnings.subList(0, warningsShown))
        <li>@template.prose(warning.text())</li>
      @endfor
    </ul>
    @if(warnings.size() > warningsShown)
      <details>
        <summary>${warnings.size() - warningsShown} more</summary>
        <ul>
          @for(Warning warning : warnings.subList(warningsShown, warnings.size()))
            <li>@template.prose(warning.text())</li>
          @endfor
        </ul>
      </details>
    @endif
  </div>
@endif
@if(reviews > 0)
  <h3>Reviews</h3>
  <p class="quiet pasting">To settle one, grade again with its flag, or paste its lines into overrides.yaml (beside this page) and grade again. To keep a score as it is, write <code>accept: true</code> instead. The student sees the reason that you give.</p>
  !{String forgivingAll = page.flagForgivingAll();}
  @if(!forgivingAll.isEmpty())
    <p class="pasting">A new <code>--forgive</code> replaces the last one, so reload this page before you copy a second. To forgive all the rules below at once: <code>${forgivingAll}</code> <button class="copy">Copy</button></p>
  @endif
  @for(ReviewGroup group : page.reviews())
    @template.review(group, true)
  @endfor
@endif
@if(!alike.isEmpty())
  <h3>Very similar code</h3>
  @for(SimilarityReport.Pair pair : alike.subList(0, Math.min(5, alike.size())))
    @template.similarityPair(similarity, pair)
  @endfor
  @if(alike.size() > 5)
    <p class="quiet">The rest are under <a href="#similarity">Similar code</a>.</p>
  @endif
@endif
</section>
