@import java.util.List
@import nqgrade.report.ClassMap
@import nqgrade.report.Marks
@param List<ClassMap> maps
<section id="maps">
<h2>Which pins fail</h2>
@if(maps.stream().allMatch(map -> map.worst().failed() == 0))
<p class="quiet">Every input that was tried was answered rightly.</p>
@else
<p class="quiet">A pin is the square that an input gives. On each board, the stronger its shade, the more students got it wrong or left it unanswered; point at it for the count. Below each board are its lowest and highest counts. Nobody was tried on a striped square.</p>
<div class="maps">
@for(ClassMap map : maps)
!{ClassMap.Cell worst = map.worst();}
!{int fewest = map.fewest();}
!{int size = map.size();}
<figure>
<svg class="board" viewBox="${Marks.viewBox(size)}" width="${16 * (size + 1)}" role="img" aria-label="Failures by pin, size ${size}">
<rect class="untried" x="10" y="10" width="${20 * size}" height="${20 * size}"/>
@for(ClassMap.Cell cell : map.cells())
<g transform="translate(${20 * cell.instance().column()} ${20 * (size + 1 - cell.instance().row())})"><title>Input ${cell.instance().toString()}: ${cell.failed()} of ${cell.tried()} fail</title><use href="#cell" class="right"/><use href="#cell" class="wrong" opacity="${ClassMap.shade(cell.failed(), fewest, worst.failed())}%"/></g>
@endfor
<use href="#grid${size}"/>
</svg>
<figcaption><b>${size} × ${size}</b><br>
@if(worst.failed() == fewest)
${fewest}
@else
${fewest} to ${worst.failed()}
@endif
</figcaption>
</figure>
@endfor
</div>
@endif
</section>
