"use strict";
// Students' text reaches this script only as textContent, and leaves it the same way.

const byId = (id) => document.getElementById(id);
const table = byId("roll");
const search = byId("search");
const statusChoice = byId("status");
const sectionChoice = byId("section");
const viewer = byId("viewer");
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

// Letters that are no plain letter with an accent, and the spellings that stand in for umlauts.
const PLAIN = { ł: "l", ø: "o", ß: "ss", đ: "d", ð: "d", þ: "th", æ: "ae", œ: "oe", ı: "i", ħ: "h", ə: "e" };
const SPELLED = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa", đ: "dj" };
const respell = (text, letters) => text.toLowerCase().replace(/[^\0-~]/g, (each) => letters[each] ?? each);
const fold = (text) =>
  respell(text.replace(/['`´‘’ʻʼ]/g, "").normalize("NFKD").replace(/\p{M}/gu, ""), PLAIN).replace(/\p{Pd}/gu, "-");

function describeRow(row, number) {
  const cells = Array.from(row.cells, (cell) => cell.textContent);
  const status = row.querySelector(".status").textContent;
  const { id, section, otherIds } = row.dataset;
  const text = fold([...cells, otherIds, respell(cells[1].normalize(), SPELLED)].join("\n"));
  return { number, id, row, cells, status, section: section || "(none)", text, link: row.querySelector("a") };
}

const students = Array.from(table.tBodies[0].rows, describeRow);
let sorted = students;
let order = "id";
let cohort = null;
let opened = null;
// Such as "2/3", for the second third of the class or of the chosen section.
let share = "";

// The table

const listed = () => sorted.filter((student) => !student.row.hidden);
const inSection = (student) => sectionChoice.value === "" || sectionChoice.value === student.section;

// The students of the chosen section and share. A share is a block of ids, so a late hand-in moves few to another.
function scope() {
  const all = students.filter(inSection);
  const [number, shares] = (share || "1/1").split("/").map(Number);
  const handedIn = (student) => student.status !== "missing";
  const total = all.filter(handedIn).length;
  let place = -1;
  return new Set(
    all.filter((student) => {
      place += handedIn(student) ? 1 : 0;
      return Math.floor((Math.max(0, place) * shares) / Math.max(1, total)) === number - 1;
    }),
  );
}

const scopeWords = () =>
  [sectionChoice.value && `section ${sectionChoice.value}`, share && `share ${share.replace("/", " of ")}`].filter(Boolean);

function filter() {
  const words = fold(search.value).split(/[\s,]+/);
  const inScope = scope();
  for (const student of students) {
    student.row.hidden = !(
      (cohort === null || cohort.has(student.number)) &&
      (statusChoice.value === "" || statusChoice.value === student.status) &&
      inScope.has(student) &&
      words.every((word) => student.text.includes(word))
    );
  }
  const shown = listed();
  byId("cohort").hidden = cohort === null;
  byId("count").textContent = `${shown.length} of ${students.length}`;
  byId("nobody").hidden = shown.length > 0;
  const choices = [...scopeWords(), statusChoice.value, byId("cohort").textContent, search.value && `“${search.value}”`];
  byId("filtered").textContent =
    shown.length < students.length ? `Only ${byId("count").textContent} students: ${choices.filter(Boolean).join(", ")}.` : "";
  makeTabStop(shown[0]);
  document.dispatchEvent(new Event("filtered"));
}

// The rows are one stop for the Tab key, so that what follows them is not 500 presses away.
function makeTabStop(chosen) {
  students.forEach((student) => (student.link.tabIndex = student === chosen ? 0 : -1));
}

function focusRow(student) {
  if (student) {
    makeTabStop(student);
    student.link.focus();
  }
}

function chooseCohort(choice) {
  cohort = choice.students ? new Set(choice.students.split(" ").map(Number)) : null;
  byId("cohort").textContent = choice.label ?? "";
  byId("cohort").dataset.key = cohort ? cohortKey(choice) : "";
}

// Two review cards can have one label, so a card's id goes with it.
const cohortKey = (choice) => (choice.card ? `${choice.label} (${choice.card})` : choice.label);
const choiceOf = (button) => ({ ...button.dataset, card: button.closest(".case")?.dataset.id });

function narrowTo(choice) {
  chooseCohort(choice);
  statusChoice.value = choice.status ?? "";
  search.value = "";
  filter();
  byId("students").scrollIntoView();
  focusRow(listed()[0]);
  remember();
}

// The order is a heading's key, after a minus sign if it descends.
function sortBy(wanted) {
  const sign = wanted.startsWith("-") ? -1 : 1;
  const heading = [...table.rows[0].cells].find((cell) => cell.dataset.key === wanted.replace(/^-/, ""));
  if (!heading || wanted === order) {
    return;
  }
  order = wanted;
  const compare = heading.matches(".number") ? (one, other) => one - other : collator.compare;
  sorted = [...students].sort((first, second) => {
    if (heading.dataset.key === "id") {
      return sign * (first.number - second.number);
    }
    const one = first.cells[heading.cellIndex];
    const other = second.cells[heading.cellIndex];
    return one === "" || other === "" ? (one === "") - (other === "") : sign * compare(one, other);
  });
  for (const cell of heading.parentElement.cells) {
    cell.ariaSort = cell !== heading ? null : sign > 0 ? "ascending" : "descending";
  }
  // Emptying the body first spares the browser from updating it for each row that leaves.
  table.tBodies[0].replaceChildren();
  table.tBodies[0].append(...sorted.map((student) => student.row));
  makeTabStop(listed()[0]);
}

// One student

// Whom Previous and Next lead to. The open student is among them even if no filter lets them be.
function neighbours(student, fromAttention) {
  if (!fromAttention) {
    return sorted.filter((each) => each === student || !each.row.hidden);
  }
  const inScope = scope().add(student);
  const queue = [...document.querySelectorAll("#attention .case")].flatMap(membersOf).filter((each) => inScope.has(each));
  return queue.includes(student) ? queue : [student, ...queue];
}

const numberOf = (link) => Number(link.hash.slice(2));

function membersOf(card) {
  const all = card.querySelector(".members [data-students]");
  const numbers = all?.dataset.students.split(" ") ?? Array.from(card.querySelectorAll(".members a"), numberOf);
  return numbers.map((number) => students[number]);
}

// Whether an article has loaded. If not, the address is read again once all have.
function isLoaded(article) {
  const loaded = document.readyState !== "loading" || Boolean(article?.nextElementSibling);
  if (!loaded) {
    document.addEventListener("DOMContentLoaded", restore, { once: true });
  }
  return loaded && article !== null;
}

function view(article) {
  const copy = article.cloneNode(true);
  copy.removeAttribute("id");
  byId("shown").replaceChildren(copy);
  viewer.classList.toggle("of-pair", opened === null);
  if (!viewer.open) {
    viewer.showModal();
  } else if (!viewer.contains(document.activeElement)) {
    byId("shown").focus();
  }
  byId("shown").scrollTop = 0;
  return copy;
}

function show(student, fromAttention, place = null) {
  const article = byId(`s${student.number}`);
  if (!isLoaded(article)) {
    opened = { student, among: [student], fromAttention, place };
    return;
  }
  const among = neighbours(student, fromAttention);
  opened = { student, among, fromAttention, place };
  const copy = view(article);
  copy.querySelectorAll(".maps").forEach(drawMaps);
  const position = among.indexOf(student);
  byId("place").textContent = `${position + 1} of ${among.length}`;
  byId("previous").ariaDisabled = position === 0;
  byId("next").ariaDisabled = position === among.length - 1;
  showWork(copy).then(() => copy.isConnected && opened?.place && goToLine(opened.place));
  document.dispatchEvent(new Event("opened"));
}

// Opening a student is one step in the browser's history, however many follow, so Back closes it.
function openStudent(student, fromAttention = false) {
  if (student) {
    const first = opened === null;
    remember();
    show(student, fromAttention);
    if (first) {
      history.pushState({ overTable: true }, "");
    }
    remember();
  }
}

function step(by) {
  if (opened) {
    const { student, among, fromAttention } = opened;
    openStudent(among[among.indexOf(student) + by], fromAttention);
  }
}

function hideStudent() {
  const last = opened;
  opened = null;
  viewer.close();
  if (last && !last.fromAttention) {
    focusRow(last.student);
  }
}

function dismiss() {
  hideStudent();
  if (history.state?.overTable) {
    history.back();
  } else {
    remember();
  }
}

// The address: all that is chosen on the page is in its fragment, so a reload or a link restores it.

function currentState() {
  const state = new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");
  const chosen = {
    search: search.value,
    status: statusChoice.value,
    section: sectionChoice.value,
    share,
    group: byId("cohort").dataset.key,
    sort: order === "id" ? "" : order,
    student: opened?.student.id,
    from: opened?.fromAttention ? "attention" : "",
    file: opened?.place?.file,
    line: opened?.place?.line,
  };
  Object.entries(chosen).forEach(([key, value]) => (value ? state.set(key, value) : state.delete(key)));
  return state;
}

function remember() {
  history.replaceState(history.state, "", `#${currentState()}`);
}

function restore() {
  const fragment = location.hash.slice(1);
  // A link to a part of the page, to a pair, or to a student by number, leaves the table as it is.
  if (fragment !== "" && !fragment.includes("=")) {
    const student = students[/^s(\d+)$/.exec(fragment)?.[1]];
    if (student) {
      show(student, false);
      remember();
    } else if (fragment.startsWith("pair-") && isLoaded(byId(fragment))) {
      opened = null;
      view(byId(fragment));
    } else {
      hideStudent();
    }
    return;
  }
  const state = new URLSearchParams(fragment);
  search.value = state.get("search") ?? "";
  share = /^\d\d?\/\d\d?$/.test(state.get("share")) ? state.get("share") : "";
  for (const choice of [statusChoice, sectionChoice]) {
    choice.value = state.get(choice.id) ?? "";
    choice.selectedIndex = Math.max(0, choice.selectedIndex);
  }
  const choices = Array.from(document.querySelectorAll("main [data-students]"), choiceOf);
  chooseCohort(choices.find((choice) => cohortKey(choice) === state.get("group")) ?? {});
  sortBy(state.get("sort") ?? "id");
  filter();
  const student = students.find((each) => each.id === state.get("student"));
  if (student) {
    const place = state.has("file") ? { file: state.get("file"), line: state.get("line") } : null;
    show(student, state.get("from") === "attention", place);
  } else {
    hideStudent();
  }
  if (studentAt(document.activeElement)) {
    makeTabStop(studentAt(document.activeElement));
  }
}

// Maps

function element(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  Object.entries(attributes).forEach(([key, value]) => made.setAttribute(key, value));
  made.append(...children);
  return made;
}

// The marks of CaseStatus, each with its class, its words and its sign.
const PINS = {
  ".": ["right", "right", ""],
  x: ["wrong", "wrong", "×"],
  "?": ["unanswered", "not answered", "?"],
  "-": ["untried", "not tried", ""],
};

function drawMaps(maps) {
  for (const figure of maps.children) {
    const size = Number(figure.dataset.size);
    const marks = [...figure.dataset.pins];
    const cells = marks.map((mark, index) => {
      const [kind, words, sign] = PINS[mark];
      const [column, row] = [Math.floor(index / size) + 1, (index % size) + 1];
      return element(
        "g",
        { transform: `translate(${20 * column} ${20 * (size + 1 - row)})` },
        element("title", {}, `Size ${size}, queen at (${column},${row}): ${words}`),
        element("use", { href: "#cell", class: kind }),
        element("text", { class: kind }, sign),
      );
    });
    const failed = marks.filter((mark) => PINS[mark][2] !== "").length;
    const tried = marks.filter((mark) => mark !== "-").length;
    const board = element(
      "svg",
      {
        class: "board",
        viewBox: `-8 8 ${20 * (size + 1)} ${20 * (size + 1)}`,
        width: 16 * (size + 1),
        role: "img",
        "aria-label": `Failures by given queen, size ${size}`,
      },
      ...cells,
      element("use", { href: `#grid${size}` }),
    );
    const caption = document.createElement("figcaption");
    caption.innerText = `${size} × ${size}\n${failed} of ${tried} ${tried === 1 ? "square" : "squares"} failed`;
    figure.append(board, caption);
  }
  const textContent = "Each square has the worst result of the inputs that give a queen there. × wrong · ? not answered · striped: not tried · plain: right";
  maps.before(Object.assign(document.createElement("p"), { className: "quiet", textContent }));
}

// Where the clipboard is closed to the page, the text is left selected for the keyboard.
async function copyText(button) {
  const source = button.previousElementSibling;
  button.dataset.idle ??= button.textContent;
  try {
    await navigator.clipboard.writeText(source.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(source);
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = button.dataset.idle), 2000);
}

// Mouse and keyboard

const studentAt = (target) => students[target.closest("#roll tbody tr")?.id.slice(1)];

function on(selector, action) {
  document.addEventListener("click", (event) => {
    const target = event.target.closest(selector);
    if (target) {
      event.preventDefault();
      action(target);
    }
  });
}

function refilter() {
  filter();
  remember();
}

on("[data-students], [data-status]", (button) => narrowTo(choiceOf(button)));
on("#roll thead th", (heading) => {
  sortBy(order === heading.dataset.key ? `-${order}` : heading.dataset.key);
  remember();
});
on("#roll tbody th", (cell) => openStudent(studentAt(cell)));
on("#roll td", (cell) => getSelection().isCollapsed && openStudent(studentAt(cell)));
on(".members a, .similar-pair span a", (link) => openStudent(students[numberOf(link)], link.closest(".case") !== null));
on("a.side-by-side", (link) => {
  remember();
  history.pushState({ overTable: true }, "", link.hash);
  restore();
});
on("header nav a, #attention a[href='#similarity']", (link) => {
  const section = byId(link.hash.slice(1));
  section.tabIndex = -1;
  section.focus({ preventScroll: true });
  section.scrollIntoView();
});
on(".copy", copyText);
on("#previous", () => step(-1));
on("#next", () => step(1));
on("#close", dismiss);
on("#cohort", () => {
  chooseCohort({});
  refilter();
  search.focus();
});
search.addEventListener("input", refilter);
statusChoice.addEventListener("change", refilter);
sectionChoice.addEventListener("change", refilter);
addEventListener("popstate", restore);
viewer.addEventListener("close", () => opened && !viewer.open && dismiss());
viewer.addEventListener("mousedown", (event) => {
  if (event.target === viewer) {
    event.preventDefault();
    dismiss();
  }
});

function actionsFor(target) {
  if (target !== search && target.closest("input, textarea, select, dialog:not(#viewer)")) {
    return {};
  }
  if (viewer.open) {
    return { ArrowLeft: () => step(-1), ArrowRight: () => step(1), Escape: dismiss };
  }
  if (target === search) {
    return { ArrowDown: () => focusRow(listed()[0]), Enter: () => openStudent(listed()[0]) };
  }
  const actions = { "/": () => (search.focus(), search.select()) };
  if (studentAt(target)) {
    const shown = listed();
    const place = shown.indexOf(studentAt(target));
    actions.ArrowUp = () => focusRow(shown[place - 1]);
    actions.ArrowDown = () => focusRow(shown[place + 1]);
    actions.Home = () => focusRow(shown[0]);
    actions.End = () => focusRow(shown.at(-1));
  }
  return actions;
}

document.addEventListener("keydown", (event) => {
  const action = actionsFor(event.target)[event.key];
  if (action && !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.isComposing)) {
    event.preventDefault();
    action();
  }
});

// Paper cannot unfold a list. A file that is closed stays so, as do the rarer mistakes.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll(":is(main, #shown) details:not([open], .file, #mistakes *)");
  folded.forEach((details) => (details.open = true));
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});

document.documentElement.classList.add("script");
filter();
restore();
