@import java.util.List
@import java.util.Optional
@import nqgrade.output.report.ClassPage
@import nqgrade.output.report.Feedback
@import nqgrade.output.report.HtmlReport
@import nqgrade.output.report.SimilaritySection
@import nqgrade.output.report.StudentPage
@import nqgrade.output.report.boards.FailureMap
@import nqgrade.output.similarity.SimilarityReport
@param ClassPage page
@param SimilaritySection similarity
@param String policy
@param String style
@param String script
@param String highlighter
@param Optional<HtmlReport.Controls> controls
!{List<FailureMap> maps = page.maps();}
!{boolean mapsShowFailure = maps.stream().anyMatch(map -> map.most() > 0);}
!{Feedback feedback = page.feedback();}
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${page.title()} grades${page.isFinished() ? "" : " (unfinished)"}</title>
<style>$unsafe{style}</style>
</head>
<body>
<header>
  <div>
    <h1>${page.title()} grades${page.isFinished() ? "" : " (unfinished)"}</h1>
    <p id="overview" class="quiet">${page.overview()}</p>
  </div>
  <nav aria-label="Sections">
    <a href="#attention">Attention</a>
    <a href="#scores">Scores</a>
    <a href="#mistakes">Mistakes</a>
    <a href="#students">Students</a>
    @if(page.isFinished())
      <a href="#similarity">Similar code</a>
    @endif
    @if(mapsShowFailure)
      <a href="#maps">Given queens</a>
    @endif
  </nav>
</header>
<main>
@if(!page.isFinished())
<section id="unfinished">
<h2>Grading is not finished</h2>
<p>This page still lacks ${page.stillToCome()}. Reload it to see more. Warnings about the whole class, missing students and similar code are added at the end.</p>
<p>If grading was stopped, run <code>nqgrade grade</code> again; it goes on where it left off.</p>
</section>
@endif
@template.attention(page, similarity)
<div class="columns">
@template.scores(page)
@template.mistakes(page.mistakes(), page.students().size())
</div>
@template.table(page)
@if(page.isFinished())
@template.similarity(similarity)
@endif
@if(mapsShowFailure)
@template.classMaps(maps)
@endif
</main>
@template.grids(FailureMap.boardSizes(maps, page.grades()))
<dialog id="viewer" aria-label="One student's result">
  <div class="toolbar">
    <button id="previous" aria-keyshortcuts="ArrowLeft">← Previous</button>
    <button id="next" aria-keyshortcuts="ArrowRight">Next →</button>
    <span id="place" class="quiet" role="status"></span>
    <button id="close" aria-keyshortcuts="Escape">Close</button>
  </div>
  <div id="shown" tabindex="0" autofocus></div>
</dialog>
<%-- The script comes before the bulk of the file, so that the page answers while that loads. --%>
<script>$unsafe{script}</script>
@if(!highlighter.isEmpty())
<script>$unsafe{highlighter}</script>
@endif
<div id="details">
@for(StudentPage student : page.students())
@if(controls.isEmpty() || controls.get().wanted().test(student.grade().id()))
@template.student(student, feedback, page.assessment().groupNoun(), similarity)
@endif
@endfor
@for(SimilarityReport.Pair pair : similarity.pairs())
@template.similarityEvidence(page.title(), similarity, pair)
@endfor
</div>
@if(controls.isPresent())
<style>$unsafe{controls.get().style()}</style>
$unsafe{controls.get().markup()}
<script>$unsafe{controls.get().script()}</script>
@endif
</body>
</html>
