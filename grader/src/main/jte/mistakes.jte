@import nqgrade.output.report.Mistakes
@param Mistakes mistakes
@param int students
<section id="mistakes">
<h2>Commonest mistakes</h2>
@if(mistakes.costly().isEmpty())
  <p class="quiet">No mistake cost anyone a point.</p>
@endif
@template.bars("That cost points", "", mistakes.costly(), students, 7)
@template.bars("Checks not passed", "Not passed: ", mistakes.checks(), students, 5)
@template.bars("Test cases failed", "Failed: ", mistakes.cases(), students, 3)
@template.bars("Notes, which cost nothing", "Note: ", mistakes.notes(), students, 3)
</section>
