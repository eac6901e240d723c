@import nqgrade.output.report.SimilaritySection
@import nqgrade.output.similarity.SimilarityReport
@param SimilaritySection section
@param SimilarityReport.Pair pair
<p class="similar-pair">
<b>${SimilarityReport.decimal(pair.percent())}</b>
<span class="similar-${SimilarityReport.level(pair.percent())}">${SimilarityReport.level(pair.percent())}</span>
<span>@template.similarityId(section, pair.first()) and @template.similarityId(section, pair.second())</span>
<a class="side-by-side" href="#${SimilaritySection.anchorOf(pair)}">Side by side</a>
<span class="quiet">${SimilaritySection.remarksOn(pair)}</span>
</p>
