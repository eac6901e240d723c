@import java.util.List
@import nqgrade.output.report.SimilaritySection
@import nqgrade.output.similarity.SimilarityReport
@param SimilaritySection section
!{SimilarityReport report = section.report();}
<section id="similarity">
<h2>Similar code</h2>
<p>${section.overview()}</p>
@if(report != null)
  @if(!report.pairs().isEmpty())
    <p class="quiet">Similar code is a lead, not proof: students who follow one lecture or book can write alike. It changes no score, and no student sees it.</p>
  @endif
  @if(!report.groups().isEmpty())
    <h3>Groups <span class="quiet">each member has a high similarity to at least one other</span></h3>
    @for(List<String> group : report.groups())
      @template.similarityIds(section, "Group of " + group.size(), group)
    @endfor
  @endif
  @if(!report.pairs().isEmpty())
    <h3>Pairs that stand out from the class <span class="quiet">high from ${SimilarityReport.decimal(SimilarityReport.HIGH)}; borderline from ${SimilarityReport.decimal(SimilarityReport.BORDERLINE)}, or with the same file</span></h3>
    @if(!section.limits().isEmpty())
      <p class="quiet">${section.limits()}</p>
    @endif
    @for(SimilarityReport.Pair pair : report.pairs())
      @template.similarityPair(section, pair)
    @endfor
  @endif
  @if(!report.commonFiles().isEmpty())
    <h3>Files that many handed in, unchanged or nearly so <span class="quiet">their code counts for nobody; check that they may be shared</span></h3>
    @for(SimilarityReport.CommonFile file : report.commonFiles())
      @template.similarityIds(section, file.name(), file.ids())
    @endfor
  @endif
  @if(!report.omissions().isEmpty())
    <h3>Not compared, or not fully</h3>
    @for(SimilarityReport.Omission omission : report.omissions())
      @template.similarityIds(section, omission.reason(), omission.ids())
    @endfor
  @endif
@endif
</section>
