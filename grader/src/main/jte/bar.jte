@import nqgrade.output.report.StudentGroup
@param String prefix
@param StudentGroup cohort
@param int students
<button class="bar" data-label="${prefix}${cohort.label()}" data-students="${cohort.numbers()}" disabled="${cohort.size() == 0}">
<span>@template.prose(cohort.label())</span>
<svg aria-hidden="true"><rect width="${StudentGroup.percent(cohort.size(), students)}%" height="100%"/></svg>
<b>${cohort.size()}</b>
</button>
