
// Changes go to the server one by one while the page stays in use. Each is stored until it is saved.

const PATIENCE_SECONDS = 30;
const [REFUSED, OUTDATED, LOCKED] = [409, 412, 423];
const NO_ANSWER =
  "nqgrade did not answer. If it has stopped, run `nqgrade review` again and open the address that it prints; " +
  "what you typed will be there.";

const bars = [copyOf("review-bar"), copyOf("review-bar")];
const inBars = (selector) => bars.map((bar) => bar.querySelector(selector));

// Only the server that saved a change can undo it.
const undoable = JSON.parse(sessionStorage.getItem(location.pathname) ?? "[]");
const unsent = new Set(storage.all("unsent ").sort((one, other) => one.time - other.time));
unsent.forEach((change) => (change.failure ??= "the page was left before nqgrade answered."));

// The version of each student whose view this page holds.
let viewed = Object.fromEntries(data.students.map((facts) => [facts.id, facts.version]));
let steps = Promise.resolve();
let stepsLeft = 0;

function inTurn(step) {
  stepsLeft++;
  showSaving();
  steps = steps
    .then(step)
    .catch((failure) => tell(`The page may be out of date: ${failure.message}`, true))
    .finally(() => {
      stepsLeft--;
      showSaving();
    });
}

function tell(message, failed = false) {
  for (const outcome of inBars(".outcome")) {
    outcome.textContent = message.replaceAll("`", "");
    outcome.classList.toggle("failed", failed);
  }
}

// The text of the answer. While another reviewer's save holds the results, it asks again.
async function post(action, request, triesLeft = 10) {
  let response;
  let text;
  try {
    const signal = AbortSignal.timeout(1000 * PATIENCE_SECONDS);
    response = await fetch(action, { method: "POST", body: JSON.stringify(request), signal });
    text = await response.text();
  } catch {
    throw new Error(NO_ANSWER);
  }
  if (response.status === LOCKED && triesLeft > 0) {
    await new Promise((resolve) => setTimeout(resolve, 500 + 500 * Math.random()));
    return post(action, request, triesLeft - 1);
  }
  if (!response.ok) {
    throw Object.assign(new Error(text.trim()), { status: response.status });
  }
  return text;
}

// Saves a change for some students. `words` name it, and `drafts` are the fields that it came from.
function save(group, words, details, drafts = {}) {
  const each = (key) => Object.fromEntries(group.map((facts) => [facts.id, facts[key]]));
  const request = { key: crypto.randomUUID(), students: each("version"), value: "", reason: "", marks: {}, comment: {}, picked: {} };
  const whom = group.length === 1 ? group[0].shownId : count(group.length, "student");
  const change = { words: `${words} for ${whom}`, request: { ...request, ...details }, drafts, contents: each("content"), time: Date.now() };
  const fromSameFields = (other) => Object.keys(other.drafts).some((key) => key in drafts);
  [...unsent].filter((other) => other.failure && fromSameFields(other)).forEach(discard);
  send(change);
}

function send(change) {
  change.failure = null;
  unsent.add(change);
  storage.set(`unsent ${change.request.key}`, change);
  inTurn(async () => {
    tell("Saving…");
    let saved;
    try {
      saved = JSON.parse(await post("save", change.request));
    } catch (failure) {
      Object.assign(change, { failure: failure.message, outdated: failure.status === OUTDATED, refused: failure.status === REFUSED });
      storage.set(`unsent ${change.request.key}`, change);
      tell("");
      return change.outdated && update();
    }
    settleDrafts(change.drafts);
    undoable.push({ key: change.request.key, words: change.words });
    advance({ ...change.request.students }, saved.versions);
    return update().finally(() => {
      discard(change);
      tell(saved.message);
    });
  });
}

// A change that was made while an earlier one of ours was on its way builds on that.
function advance(before, after) {
  for (const [id, version] of Object.entries(after)) {
    data.students.find((facts) => facts.id === id).version = version;
    delete viewed[id];
    for (const { request } of unsent) {
      if (request.students[id] === before[id]) {
        request.students[id] = version;
      }
    }
  }
}

function discard(change) {
  unsent.delete(change);
  storage.remove(`unsent ${change.request.key}`);
  showSaving();
}

function tryAgain(change) {
  if (change.outdated) {
    const concerned = data.students.filter((facts) => facts.id in change.request.students);
    concerned.forEach((facts) => (change.request.students[facts.id] = facts.version));
  }
  send(change);
}

function undo() {
  const last = undoable.at(-1);
  if (stepsLeft > 0) {
    return;
  }
  inTurn(async () => {
    tell("Undoing…");
    try {
      const { message, versions } = JSON.parse(await post("undo", { key: last.key }));
      undoable.pop();
      Object.keys(versions).forEach((id) => delete viewed[id]);
      await update().finally(() => tell(message));
    } catch (failure) {
      // One that can never be undone makes way for those before it.
      if (failure.status === OUTDATED) {
        undoable.pop();
      }
      tell(undoable.includes(last) || failure.status === OUTDATED ? `Not undone: ${failure.message}` : failure.message, true);
    }
  });
}

function showSaving() {
  document.documentElement.classList.toggle("saving", stepsLeft > 0);
  sessionStorage.setItem(location.pathname, JSON.stringify(undoable));
  for (const button of inBars(".undo")) {
    const last = undoable.at(-1);
    Object.assign(button, { hidden: !last, textContent: `Undo the ${last?.words}`, ariaDisabled: stepsLeft > 0, onclick: undo });
  }
  const drafted = [...studentsWithDrafts()].filter((id) => id !== opened?.student.id && stepsLeft === 0);
  inBars(".drafted").forEach((words) => (words.textContent = drafted.length ? `Typed but not saved for ${drafted.join(", ")}` : ""));
  for (const list of inBars(".unsent")) {
    list.replaceChildren(...[...unsent].filter((change) => change.failure).map(failureLine));
  }
}

function failureLine(change) {
  const line = copyOf("review-unsent");
  const [words, again, drop] = line.children;
  const { value, reason, marks, comment } = change.request;
  const typed = [value, reason, ...Object.values(marks), comment.text].filter(Boolean).join("; ");
  const verdict = change.failure === NO_ANSWER ? "may not be saved" : "is not saved";
  words.textContent = `The ${change.words}${typed && ` (${typed})`} ${verdict}: ${change.failure.replaceAll("`", "")}`;
  // What was meant for one submission is not offered for the next.
  const otherWork = data.students.some((facts) => (change.contents[facts.id] ?? facts.content) !== facts.content);
  // Text that is still in its boxes is saved from there, with what others have added.
  const inBoxes = Object.keys(change.drafts).length > 0;
  again.hidden = otherWork || (inBoxes && (change.outdated || change.refused));
  words.append(inBoxes && again.hidden ? " What you typed is still in its box." : "");
  again.onclick = () => tryAgain(change);
  drop.onclick = () => discard(change);
  return line;
}

// Brings the page up to date with the server, and leaves the code and the fields where they are.
async function update() {
  const page = new DOMParser().parseFromString(await post("update", { known: viewed }), "text/html");
  const now = JSON.parse(page.getElementById("review-data").textContent);
  const outline = (root) => Array.from(root.querySelectorAll("main section, #roll tbody tr"), (each) => `${each.id} ${each.dataset.id}`).sort().join();
  if (outline(page) !== outline(document)) {
    location.reload();
    return;
  }
  const sameWork = opened && now.students.some((facts) => facts.shownId === opened.student.id && facts.content === factsOf(opened.student).content);
  data = now;
  viewed = Object.fromEntries(data.students.map((facts) => [facts.id, facts.version]));
  for (const fresh of page.querySelectorAll("#overview, #shapes, main section:not(#students)")) {
    byId(fresh.id).replaceWith(fresh);
  }
  for (const option of page.getElementById("status").options) {
    statusChoice.options[option.index].textContent = option.textContent;
  }
  for (const article of page.querySelectorAll("#details article")) {
    byId(article.id)?.remove();
    byId("details").append(article);
    const student = students[/^s(\d+)$/.exec(article.id)?.[1]];
    if (student) {
      [...student.row.cells].slice(1).forEach((cell) => cell.remove());
      student.row.append(...[...page.getElementById(student.row.id).cells].slice(1));
      Object.assign(student, describeRow(student.row, student.number));
    }
    if (student && student === opened?.student) {
      sameWork ? updateView(article) : show(student, opened.fromAttention);
    }
  }
  filter();
  document.dispatchEvent(new Event("updated"));
}

function updateView(article) {
  const shown = byId("shown").firstElementChild;
  const focused = document.activeElement;
  for (const part of [".standing", ".grounds"]) {
    shown.querySelector(part).replaceWith(article.querySelector(part).cloneNode(true));
  }
  shown.querySelectorAll(".maps").forEach(drawMaps);
  linkToLines(shown, filesIn(shown));
  filesIn(shown).forEach(annotate);
  if (!focused.isConnected) {
    byId("shown").focus();
  }
}
