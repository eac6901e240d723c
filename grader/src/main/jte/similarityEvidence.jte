@import nqgrade.output.report.SimilaritySection
@import nqgrade.output.similarity.SimilarityReport
@param String title
@param SimilaritySection section
@param SimilarityReport.Pair pair
!{SimilarityReport report = section.report();}
<article id="${SimilaritySection.anchorOf(pair)}">
<a class="back" href="#similarity">Close</a>
<h2>${title}: similar code</h2>
<p class="headline"><b><bdi>${section.nameOf(pair.first())}</bdi></b> and <b><bdi>${section.nameOf(pair.second())}</bdi></b></p>
<p>Their similarity is <b>${SimilarityReport.decimal(pair.percent())}</b>, on a scale from 0 to 1.
@if(report.median() != null)
That of the median pair among the class's ${report.compared()} submissions is ${SimilarityReport.decimal(report.median())}.
@endif
${SimilaritySection.remarksOn(pair)}</p>
<p>The code was compared in short runs of words and signs, leaving out comments, layout, the code that all may share and, in Java, the names that its author chose. The similarity is the share of those runs that both have, with rare ones weighing more.</p>
<p class="quiet">Similar code is not proof of copying.
@if(pair.passages().isEmpty())
No passage is shown: the matches are scattered, or the report had no room left for this pair.
@else
Marked lines hold matching code.@if(pair.cut()) More code matches than there is room to show.@endif
@endif
</p>
@for(SimilarityReport.Passage passage : pair.passages())
<div class="similar-passage">
@template.similarityExcerpt(pair.first(), passage.first())
@template.similarityExcerpt(pair.second(), passage.second())
</div>
@endfor
</article>
