"use strict";
// Students' text reaches this script only as textContent, and leaves it the same way.

const byId = (id) => document.getElementById(id);
const table = byId("roll");
const search = byId("search");
const statusChoice = byId("status");
const viewer = byId("viewer");
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const students = Array.from(table.tBodies[0].rows, (row, number) => {
  const cells = Array.from(row.cells, (cell) => cell.textContent);
  const status = row.querySelector(".status").textContent;
  return { number, row, cells, status, text: fold(cells.join("\n")), link: row.querySelector("a") };
});
let sorted = students;
let cohort = null;
let opened = null;

// The table

const listed = () => sorted.filter((student) => !student.row.hidden);

function filter() {
  const words = fold(search.value).split(/\s+/);
  for (const student of students) {
    student.row.hidden = !(
      (cohort === null || cohort.has(student.number)) &&
      (statusChoice.value === "" || statusChoice.value === student.status) &&
      words.every((word) => student.text.includes(word))
    );
  }
  const shown = listed();
  byId("cohort").hidden = cohort === null;
  byId("count").textContent = `${shown.length} of ${students.length}`;
  byId("nobody").hidden = shown.length > 0;
  makeTabStop(shown[0]);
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

function narrowTo(choice) {
  cohort = choice.students ? new Set(choice.students.split(" ").map(Number)) : null;
  byId("cohort").textContent = choice.label ?? "";
  statusChoice.value = choice.status ?? "";
  search.value = "";
  filter();
  byId("students").scrollIntoView();
  focusRow(listed()[0]);
}

function sortBy(heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  const compare = heading.matches(".number") ? (one, other) => one - other : collator.compare;
  sorted = [...students].sort((first, second) => {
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

function show(student, among, fromAttention = false) {
  const article = student && byId(`s${student.number}`);
  if (!article) {
    return;
  }
  opened = { student, among, fromAttention };
  const copy = article.cloneNode(true);
  copy.removeAttribute("id");
  copy.querySelectorAll(".maps").forEach(drawMaps);
  const focused = document.activeElement;
  byId("shown").replaceChildren(copy);
  const place = among.indexOf(student);
  byId("place").textContent = `${place + 1} of ${among.length}`;
  byId("previous").ariaDisabled = place === 0;
  byId("next").ariaDisabled = place === among.length - 1;
  if (!viewer.open) {
    viewer.showModal();
  } else if (!focused.isConnected) {
    byId("shown").focus();
  }
  byId("shown").scrollTop = 0;
}

function step(by) {
  const { student, among, fromAttention } = opened;
  show(among[among.indexOf(student) + by], among, fromAttention);
}

function dismiss() {
  viewer.close();
  if (!opened.fromAttention) {
    focusRow(opened.student);
  }
}

function openFromAttention(link) {
  const numberOf = (each) => Number(each.hash.slice(2));
  const among = Array.from(document.querySelectorAll(".members"), (members) => {
    const all = members.querySelector("[data-students]");
    return all ? all.dataset.students.split(" ") : Array.from(members.children, numberOf);
  }).flatMap((numbers) => numbers.map((number) => students[number]));
  show(students[numberOf(link)], among, true);
}

function element(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  Object.entries(attributes).forEach(([key, value]) => made.setAttribute(key, value));
  made.append(...children);
  return made;
}

// The marks of nqgrade.record.Pin, each with its class, its words and its sign.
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
        element("title", {}, `Input ${size} ${column} ${row}: ${words}`),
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
        "aria-label": `Failures by pin, size ${size}`,
      },
      ...cells,
      element("use", { href: `#grid${size}` }),
    );
    const caption = document.createElement("figcaption");
    caption.innerText = `${size} × ${size}\n${failed} of ${tried} fail`;
    figure.append(board, caption);
  }
  const textContent = "× wrong · ? not answered · striped: not tried · plain: right";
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

on("[data-students], [data-status]", (button) => narrowTo(button.dataset));
on("#roll thead th", sortBy);
on("#roll tbody th", (cell) => show(studentAt(cell), listed()));
on("#roll td", (cell) => getSelection().isCollapsed && show(studentAt(cell), listed()));
on(".members a", openFromAttention);
on(".copy", copyText);
on("#previous", () => step(-1));
on("#next", () => step(1));
on("#close", dismiss);
on("#cohort", () => {
  cohort = null;
  filter();
  search.focus();
});
search.addEventListener("input", filter);
statusChoice.addEventListener("change", filter);
viewer.addEventListener("mousedown", (event) => {
  if (event.target === viewer) {
    event.preventDefault();
    dismiss();
  }
});

function actionsFor(target) {
  if (viewer.open) {
    return { ArrowLeft: () => step(-1), ArrowRight: () => step(1), Escape: dismiss };
  }
  if (target === search) {
    return { ArrowDown: () => focusRow(listed()[0]), Enter: () => show(listed()[0], listed()) };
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
  if (action && !(event.altKey || event.ctrlKey || event.metaKey || event.isComposing)) {
    event.preventDefault();
    action();
  }
});

document.documentElement.classList.add("script");
filter();
