@import nqgrade.report.Cohort
@param String prefix
@param Cohort cohort
@param int students
<button class="bar" data-label="${prefix}${cohort.label()}" data-students="${cohort.numbers()}" disabled="${cohort.size() == 0}">
<span>${cohort.label()}</span>
<svg aria-hidden="true"><rect width="${Cohort.percent(cohort.size(), students)}%" height="100%"/></svg>
<b>${cohort.size()}</b>
</button>
