
// The top bar, the queue and the keys

const MOST_SHARES = 8;
const cards = () => [...document.querySelectorAll("#attention .case[data-id]")];

function queue() {
  const inScope = scope();
  return cards().flatMap(membersOf).filter((student) => inScope.has(student));
}

// The queue's order outlasts saves, so that whoever was skipped does not come next again.
let queueOrder = [];

function openNext() {
  const waiting = new Set(queue());
  const place = queueOrder.indexOf(opened?.student) + 1;
  openStudent([...queueOrder.slice(place), ...queueOrder].find((student) => waiting.has(student)), true);
}

function showQueue() {
  const inScope = scope();
  for (const card of cards()) {
    const members = membersOf(card).filter((student) => inScope.has(student));
    const textContent = [`Decide for ${count(members.length, "student")}`, ...scopeWords()].join(", ");
    const names = html("p", {}, members.map((student) => student.id).join(", "));
    const onclick = () => openPrompt(textContent, names, controlsFor(members));
    card.hidden = members.length === 0;
    card.querySelector(".decide")?.remove();
    card.append(html("button", { className: "decide", textContent, onclick }));
  }
  const waiting = queue();
  queueOrder = [...new Set([...queueOrder, ...waiting])];
  for (const button of inBars(".queue")) {
    const among = `${waiting.length} of ${count(inScope.size, "student")} left`;
    Object.assign(button, { textContent: waiting.length ? `Next (n): ${among}` : "Nobody left to review", ariaDisabled: !waiting.length });
  }
  inBars(".section").forEach((choice) => (choice.value = sectionChoice.value));
  inBars(".share").forEach((choice) => (choice.value = share));
}

function setUpBar(bar) {
  const [sections, shares] = bar.querySelectorAll("select");
  sections.append(...Array.from(sectionChoice.options, (option) => option.cloneNode(true)));
  sections.hidden = sectionChoice.hidden;
  shares.options[0].textContent = sections.hidden ? "Whole class" : "All shares";
  for (let all = 2; all <= MOST_SHARES; all++) {
    const options = Array.from({ length: all }, (_, index) => new Option(`Share ${index + 1} of ${all}`, `${index + 1}/${all}`));
    shares.append(html("optgroup", { label: `Among ${all}` }, ...options));
  }
  sections.onchange = shares.onchange = () => {
    [sectionChoice.value, share] = [sections.value, shares.value];
    refilter();
  };
  bar.querySelector(".queue").onclick = openNext;
  bar.querySelector(".reviewer").textContent = `Saving as ${data.reviewer}`;
}

function addControls() {
  const article = byId("shown").querySelector("article[data-id]");
  if (article && opened && !article.querySelector(".controls")) {
    const { student } = opened;
    article.querySelector(".standing").after(commentControls(student), controlsFor([student]));
    keepCurrent(article, () => addCommentButtons(article, student));
  }
}

function studentKeys() {
  const usable = (selector) => [...viewer.querySelectorAll(selector)].filter((each) => !each.closest("[hidden]"));
  const focus = (selector) => () => usable(selector)[0]?.focus();
  const { student } = opened;
  const isHere = (comment) => placeWords(comment.file && comment) === placeWords(opened.place);
  const addKnown = (known) =>
    factsOf(student).comments.some((each, index) => each.text === known.text && isHere(each) && !usable(".comment")[index].matches("[data-outdated]"))
      ? tell("That comment is there already.", true)
      : addComment(student, known);
  return {
    c: focus(".commenting textarea"),
    m: focus(".marks input"),
    d: focus(".decision select"),
    p: focus(".note textarea"),
    f: () => usable(".full")[0]?.click(),
    j: () => moveLine(1),
    k: () => moveLine(-1),
    J: () => moveLine(10),
    K: () => moveLine(-10),
    ...(opened.place && { Escape: () => choosePlace(null) }),
    ...Object.fromEntries(knownComments().map((comment) => [comment.key, () => addKnown(comment)])),
  };
}

function reviewKeysFor({ target, shiftKey }) {
  if (target.matches("input, textarea, select")) {
    return {
      ...(target.matches("textarea, form select") && !shiftKey && { Enter: () => target.form.requestSubmit() }),
      ...(viewer.contains(target) && { Escape: () => byId("shown").focus({ preventScroll: true }) }),
    };
  }
  return promptBox.open ? {} : { n: openNext, ...(opened && studentKeys()) };
}

// This listens before report.js does, which leaves alone a key that is taken here.
document.addEventListener(
  "keydown",
  (event) => {
    const action = reviewKeysFor(event)[event.key];
    if (action && !(event.altKey || event.ctrlKey || event.metaKey || event.isComposing)) {
      event.preventDefault();
      if (!event.repeat || /^[jk]$/i.test(event.key)) {
        action();
      }
    }
  },
  { capture: true },
);

// Coming back to the tab shows what others have saved meanwhile.
document.addEventListener("visibilitychange", () => document.hidden || inTurn(update));
document.addEventListener("filtered", showQueue);
document.addEventListener("opened", addControls);
document.addEventListener("opened", showSaving);
viewer.addEventListener("close", showSaving);
on("#prompt-close", () => promptBox.close());

bars.forEach(setUpBar);
document.querySelector("main").before(bars[0]);
byId("shown").before(bars[1]);
showQueue();
showSaving();
addControls();
