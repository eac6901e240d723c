@import java.util.SortedSet
@param SortedSet<Integer> sizes
<svg id="shapes" aria-hidden="true">
<defs>
<pattern id="stripes" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect class="gap" width="6" height="6"/><rect class="stripe" width="3" height="6"/></pattern>
<pattern id="hatching" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect class="stripe" width="1.5" height="6"/></pattern>
<rect id="cell" x="-10" y="-10" width="20" height="20"/>
@for(int size : sizes)
<g id="grid${size}" class="grid">
<path d="@for(int line = 10; line <= 20 * size + 10; line += 20)M10 ${line}h${20 * size}M${line} 10v${20 * size}@endfor"/>
@for(int number = 1; number <= size; number++)
<text x="${20 * number}" y="${20 * (size + 1)}">${number}</text><text y="${20 * (size + 1 - number)}">${number}</text>
@endfor
</g>
@endfor
</defs>
</svg>
