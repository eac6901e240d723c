@import java.util.List
@import nqgrade.output.report.boards.BoardMarks
@import nqgrade.output.report.boards.FailureMap
@import nqgrade.output.report.boards.ShadeScale
@param List<FailureMap> maps
<section id="maps">
<h2>Which given queens fail</h2>
!{ShadeScale scale = ShadeScale.of(maps);}
<p class="quiet">Each square stands for the inputs that give a queen there. Its number is the percentage of the students tried on those who got any wrong or left any unanswered. Nobody failed a blank square, and nobody was tried on a striped one.</p>
<p class="legend quiet">Students failing, on every board:
@for(int step : scale.steps())
<span><svg viewBox="-10 -10 20 20" aria-hidden="true"><use href="#cell" class="wrong" opacity="${scale.shade(step)}%"/></svg> ${step}%</span>
@endfor
</p>
<div class="maps">
@for(FailureMap map : maps)
!{int size = map.size();}
<figure>
<svg class="board" viewBox="${BoardMarks.viewBox(size)}" width="${24 * (size + 1)}" role="group" aria-label="Failures by given queen, size ${size}">
<rect class="untried" x="10" y="10" width="${20 * size}" height="${20 * size}"/>
@for(FailureMap.Cell cell : map.cells())
<g transform="translate(${20 * cell.column()} ${20 * (size + 1 - cell.row())})"><title>Size ${size}, queen at (${cell.column()},${cell.row()}): ${cell.failed()} of ${cell.tried()} fail</title><use href="#cell" class="right"/><use href="#cell" class="wrong" opacity="${scale.shade(cell.percent())}%"/>@if(cell.failed() > 0)<text class="count">${cell.percent()}</text>@endif</g>
@endfor
<use href="#grid${size}"/>
</svg>
<figcaption><b>${size} × ${size}</b><br>${map.caption()}</figcaption>
</figure>
@endfor
</div>
</section>
