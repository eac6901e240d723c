
// Comments on a student's work, and those that the class has been given so far

const WITH_A_KEY = 9;
const MOST_OFFERED = 12;
const narrow = matchMedia("(width < 75rem)");

const wordingOf = ({ text = "", part = "", points = "" }) => ({ text, part, points });
const nameOf = (comment) => JSON.stringify(wordingOf(comment));
const holdersOf = (comment) => data.students.filter((facts) => facts.comments.some((each) => nameOf(each) === nameOf(comment)));
const placeWords = (place) => (place ? `${place.file}${Number(place.line) ? `, line ${place.line}` : ""}` : "the whole work");

// The class's comments. The first few have a key, which stays theirs for as long as anyone has them.
function knownComments() {
  const uses = new Map();
  data.students.flatMap((facts) => facts.comments.map(nameOf)).forEach((name) => uses.set(name, (uses.get(name) ?? 0) + 1));
  const earlier = storage.get("keys") ?? [];
  const others = [...uses.keys()].filter((name) => !earlier.includes(name)).sort((one, other) => uses.get(other) - uses.get(one));
  const keyed = Array.from({ length: WITH_A_KEY }, (_, index) => (uses.has(earlier[index]) ? earlier[index] : (others.shift() ?? null)));
  storage.set("keys", keyed);
  return [...keyed, ...others].flatMap((name, index) => (name ? [{ ...JSON.parse(name), key: index < WITH_A_KEY ? `${index + 1}` : "" }] : []));
}

// A form for a comment's text and points. It returns the form and a function that reads it.
function commentForm(key, saved = {}) {
  const form = copyOf("review-comment");
  const { text, points, part } = form.elements;
  part.append(...data.parts.map((each) => new Option(each.name)));
  points.parentElement.hidden = data.parts.length === 0;
  part.parentElement.hidden = data.parts.length < 2;
  const requirePart = () => (part.required = points.value !== "" && data.parts.length > 1);
  [text, points, part].forEach((field) => showDraft(field, `comment ${field.name} ${key}`, saved[field.name]));
  points.addEventListener("input", requirePart);
  requirePart();
  const partName = () => (points.value === "" ? "" : part.value || data.parts[0].name);
  return [form, () => ({ text: text.value, points: decimal(points.value), part: partName() })];
}

// A comment that the class has already comes with its `key`, if only an empty one.
function addComment(student, wording) {
  const { file = "", line = "0" } = opened.place ?? {};
  const comment = { ...wordingOf(wording), file, line: Number(line) ? line : "" };
  save([factsOf(student)], "comment", { action: "ADD_COMMENT", comment, picked: "key" in wording ? wordingOf(wording) : {} });
}

function commentControls(student) {
  const [form, typed] = commentForm(student.id);
  const { text, points, part } = form.elements;
  const known = html("div", { className: "known" });
  const controls = html("div", { className: "controls" }, form, known);
  const placeKey = `comment place ${student.id}`;

  const offer = () => {
    const words = fold(text.value).split(/\s+/);
    const fitting = knownComments().filter((comment) => words.every((word) => fold(comment.text).includes(word)));
    known.replaceChildren(...fitting.slice(0, MOST_OFFERED).map((comment) => {
      const cost = html("span", { className: "quiet" }, comment.points && ` (${comment.points} off ${comment.part})`);
      const onclick = () => {
        addComment(student, comment);
        clear();
        byId("shown").focus();
      };
      return html("button", { onclick }, comment.key && html("kbd", {}, comment.key), comment.text, cost);
    }));
    if (fitting.length > MOST_OFFERED) {
      known.append(html("p", { className: "quiet" }, `Type a word to find one of ${fitting.length - MOST_OFFERED} more.`));
    }
  };
  const clear = () => {
    for (const field of [text, points, part]) {
      storage.remove(field.dataset.draft);
      showDraft(field, field.dataset.draft);
    }
    part.required = false;
    storage.remove(placeKey);
    offer();
  };
  const keepPlace = () => text.value && storage.set(placeKey, { place: opened.place, content: factsOf(student).content });
  const showPlace = () => {
    const hint = opened.place ? [] : [" (for a line, click it or press ", html("kbd", {}, "j"), " ", html("kbd", {}, "k"), ")"];
    form.querySelector(".asks").replaceChildren(`Comment for the student on ${placeWords(opened.place)} `, html("kbd", {}, "c"), html("span", {}, ...hint));
    keepPlace();
    // In one column the code is far below, so the form goes to the line.
    const line = narrow.matches && byId("shown").querySelector(".chosen");
    if (line) {
      line.append(controls);
    } else if (controls.closest(".lines")) {
      byId("shown").querySelector(".standing").after(controls);
    }
  };

  const drafted = storage.get(placeKey);
  if (text.value && drafted) {
    opened.place = drafted.content === factsOf(student).content ? (opened.place ?? drafted.place) : null;
  }
  controls.addEventListener("keydown", (event) => {
    const stops = [text, ...known.querySelectorAll("button")];
    const inText = event.target === text && text.value.slice(text.selectionEnd).includes("\n");
    const next = stops.includes(event.target) && !inText && stops[stops.indexOf(event.target) + { ArrowDown: 1, ArrowUp: -1 }[event.key]];
    if (next) {
      event.preventDefault();
      next.focus();
    }
  });
  text.addEventListener("input", () => (offer(), keepPlace()));
  onSubmit(form, () => {
    addComment(student, typed());
    clear();
  });
  keepCurrent(controls, offer);
  keepCurrent(controls, showPlace, "placed");
  return controls;
}

function editComment(student, comment) {
  const [form, typed] = commentForm(`${student.id} ${nameOf(comment)}`, comment);
  const holders = holdersOf(comment);
  const forAll = html("button", { className: "for-all", hidden: holders.length < 2 }, `Change it for all ${holders.length} students who have it`);
  form.querySelector(".asks").textContent = "Comment";
  form.querySelector("button").textContent = `Change it for ${student.id}`;
  form.append(forAll);
  onSubmit(form, ({ submitter }) => {
    const all = submitter === forAll;
    const picked = all ? wordingOf(comment) : { file: "", line: "", ...comment };
    const group = all ? data.students.filter((facts) => holders.some((each) => each.id === facts.id)) : [factsOf(student)];
    save(group, "change of a comment", { action: "CHANGE_COMMENT", picked, comment: typed() }, draftsIn(form));
  });
  openPrompt("Change a comment", html("div", { className: "controls" }, form));
}

function addCommentButtons(article, student) {
  article.querySelectorAll(".comment").forEach((shown, index) => {
    const comment = factsOf(student).comments[index];
    const picked = { file: "", line: "", ...comment };
    const remove = () => save([factsOf(student)], "removal of a comment", { action: "REMOVE_COMMENT", picked });
    if (!shown.querySelector("button")) {
      shown.firstElementChild.append(
        html("button", { className: "change", onclick: () => editComment(student, comment) }, "Change"),
        html("button", { className: "remove", onclick: remove }, "Remove"),
      );
    }
  });
}

function chooseLine(line, block) {
  const file = line.closest(".file");
  choosePlace({ file: file.dataset.name, line: `${[...line.parentElement.children].indexOf(line) + 1}` }, block);
}

// Moves the choice through the open files, starting from the first line that is in view.
function moveLine(by) {
  const lines = [...byId("shown").querySelectorAll(".file[open] .lines > div")];
  const chosen = lines.findIndex((line) => line.matches(".chosen"));
  const top = byId("shown").getBoundingClientRect().top;
  const next = chosen < 0 ? lines.findIndex((line) => line.getBoundingClientRect().top >= top) : chosen + by;
  if (lines.length > 0) {
    chooseLine(lines[Math.max(0, Math.min(next, lines.length - 1))], "nearest");
  }
}

byId("shown").addEventListener("click", ({ target }) => {
  const line = target.closest(".lines > div");
  if (line && target.isConnected && !target.closest(".controls") && getSelection().isCollapsed) {
    line.matches(".chosen") ? choosePlace(null) : chooseLine(line, "nearest");
  }
});
