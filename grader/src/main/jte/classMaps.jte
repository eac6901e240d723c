@import java.util.List
@import nqgrade.report.boards.FailureMap
@import nqgrade.report.boards.BoardMarks
@param List<FailureMap> maps
<section id="maps">
<h2>Which pins fail</h2>
@if(maps.stream().allMatch(map -> map.most() == 0))
<p class="quiet">Every input that was tried was answered rightly.</p>
@else
<p class="quiet">A pin is the square that an input gives. On each board, the stronger its shade, the more students got it wrong or left it unanswered; point at it for the count. Below each board are its lowest and highest counts. Nobody was tried on a striped square.</p>
<div class="maps">
@for(FailureMap map : maps)
!{int most = map.most();}
!{int fewest = map.fewest();}
!{int size = map.size();}
<figure>
<svg class="board" viewBox="${BoardMarks.viewBox(size)}" width="${16 * (size + 1)}" role="img" aria-label="Failures by pin, size ${size}">
<rect class="untried" x="10" y="10" width="${20 * size}" height="${20 * size}"/>
@for(FailureMap.Cell cell : map.cells())
<g transform="translate(${20 * cell.column()} ${20 * (size + 1 - cell.row())})"><title>Input ${size} ${cell.column()} ${cell.row()}: ${cell.failed()} of ${cell.tried()} fail</title><use href="#cell" class="right"/><use href="#cell" class="wrong" opacity="${FailureMap.shade(cell.failed(), fewest, most)}%"/></g>
@endfor
<use href="#grid${size}"/>
</svg>
<figcaption><b>${size} × ${size}</b><br>
@if(most == fewest)
${fewest}
@else
${fewest} to ${most}
@endif
</figcaption>
</figure>
@endfor
</div>
@endif
</section>
