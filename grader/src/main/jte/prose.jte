@param String text
<%-- Text in which backticks mark code. The file ends without a line break, as it stands within lines. --%>
!{String[] pieces = text.split("`", -1);}
@if(pieces.length % 2 == 0)${text}@else@for(int at = 0; at < pieces.length; at++)@if(at % 2 == 0)${pieces[at]}@else<code>${pieces[at]}</code>@endif@endfor@endif