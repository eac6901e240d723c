
// A student's files, and the links from findings to their lines

const MOST_LINES_OPEN = 2000;
const MOST_HIGHLIGHTED = 100_000;

function html(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

const filesIn = (article) => [...article.querySelectorAll(".file")];

async function showWork(article) {
  const work = article.querySelector(".work");
  if (!work) {
    return;
  }
  const files = filesIn(article);
  if (work.dataset.script) {
    const texts = await loadTexts(work.dataset);
    if (!texts) {
      const words =
        "The code of this class is too large for one page, so it is loaded from the folder “work” " +
        "beside this page. This student's is missing there, or is from another grading.";
      work.querySelector("h3").after(html("p", { className: "reason" }, words));
      files.forEach((file) => (file.hidden = true));
      return;
    }
    files.forEach((file, index) => (file.lastChild.textContent = texts[index]));
  }
  linkToLines(article, files);
  let lines = 0;
  for (const file of files) {
    file.addEventListener("toggle", () => numberLines(file));
    if (lines + Number(file.dataset.lines) <= MOST_LINES_OPEN) {
      lines += Number(file.dataset.lines);
      openFile(file);
    }
  }
}

function loadTexts({ script, content }) {
  return new Promise((resolve) => {
    const loader = html("script", { src: script + location.search });
    loader.onload = loader.onerror = () => {
      loader.remove();
      resolve(loader.work?.[0] === content ? loader.work[1] : null);
    };
    document.head.append(loader);
  });
}

function openFile(file) {
  numberLines(file);
  file.open = true;
}

// The text in pieces, each with the class that colours it. Only text and class names are taken
// from the highlighter's markup. It is slow on very long lines, so those stay plain.
function pieces(name, text) {
  const language = name.split(/[./]/).at(-1);
  if (
    !window.hljs?.getLanguage(language) ||
    text.length > MOST_HIGHLIGHTED ||
    /^.{1000}/m.test(text)
  ) {
    return [[text, ""]];
  }
  const marked = html("template", {
    innerHTML: hljs.highlight(text, { language, ignoreIllegals: true }).value,
  });
  const found = [];
  const walker = document.createTreeWalker(marked.content, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    found.push([walker.currentNode.data, walker.currentNode.parentElement?.className ?? ""]);
  }
  return found;
}

function numberLines(file) {
  const box = file.lastChild;
  if (box.firstElementChild || file.dataset.lines === "0") {
    return;
  }
  const lines = document.createDocumentFragment();
  lines.append(html("div"));
  for (const [text, className] of pieces(file.dataset.name, box.textContent)) {
    text.split("\n").forEach((part, index) => {
      if (index > 0) {
        lines.append(html("div"));
      }
      lines.lastChild.append(className ? html("span", { className }, part) : part);
    });
  }
  box.replaceChildren(lines);
  annotate(file);
}

// Marks the lines that findings name, and repeats each comment under its line.
function annotate(file) {
  const ofFile = (selector) =>
    [...file.closest("article").querySelectorAll(selector)].filter((each) => each.dataset.file === file.dataset.name);
  const lineOf = (each) => file.lastChild.children[each.dataset.line - 1];
  ofFile(".evidence :not(.line, .where) > a.place").forEach((link) => lineOf(link)?.classList.add("named"));
  file.querySelectorAll(".remark").forEach((old) => old.remove());
  for (const comment of ofFile(".comment")) {
    const [said, cost] = [".said", ".cost"].map((part) => comment.querySelector(part).textContent);
    lineOf(comment)?.append(html("p", { className: "remark" }, said, cost && ` (${cost.slice(2)})`));
  }
}

// The file that a path names: that very one, or else the only one that it could be.
function fileAt(path, files) {
  const alike = (file) => `/${path}`.endsWith(`/${file.dataset.name}`) || file.dataset.name.endsWith(`/${path}`);
  const exact = files.filter((file) => file.dataset.name === path);
  const found = exact.length > 0 ? exact : files.filter(alike);
  return found.length === 1 && !("replaced" in found[0].dataset) ? found[0] : null;
}

function placeLink(file, line, text) {
  const address = currentState();
  address.set("file", file.dataset.name);
  address.set("line", line);
  const link = html("a", { className: "place", href: `#${address}` }, text);
  Object.assign(link.dataset, { file: file.dataset.name, line });
  return link;
}

// Links "A.java:12", "A.java, line 12", "a.py", line 12 and `A.java`, but no frame of the JDK.
function linkToLines(article, files) {
  const names = files.map((file) => file.dataset.name.split("/").at(-1).replace(/\W/g, "\\$&"));
  const places = new RegExp(
    String.raw`(?<![\w$./-])((?:[\w$.-]{0,100}/){0,20}(?:${names.join("|")}))` +
      String.raw`(?:(?::|"?, line )(\d+)|$)`,
    "g",
  );
  const holders = article.querySelectorAll(".finding :is(.reason, .reason code, pre), .evidence details pre, .comment:not([data-outdated]) .where");
  for (const node of [...holders].flatMap((holder) => [...holder.childNodes]).filter((each) => each instanceof Text)) {
    const text = node.data;
    const parts = [];
    let done = 0;
    for (const { 0: place, 1: path, 2: line = 0, index } of text.matchAll(places)) {
      const file = fileAt(path, files);
      const library = /\bat (java|jdk)\.[^\s(]+\($/.test(text.slice(Math.max(0, index - 300), index));
      if (file && !library && (line || node.parentElement.matches("code")) && Number(line) <= Number(file.dataset.lines)) {
        parts.push(text.slice(done, index), placeLink(file, line, place));
        done = index + place.length;
      }
    }
    node.replaceWith(...parts, text.slice(done));
  }
  for (const number of article.querySelectorAll(".diff .line")) {
    const file = files.find((each) => each.dataset.name === number.closest(".diff").dataset.file);
    number.replaceChildren(placeLink(file, number.textContent, number.textContent));
  }
}

// Shows which line is chosen, if any.
function goToLine(place, block = "center") {
  byId("shown").querySelector(".chosen")?.classList.remove("chosen");
  const file = filesIn(byId("shown")).find((each) => each.dataset.name === place?.file);
  if (file && !file.hidden) {
    openFile(file);
    const line = file.lastChild.children[place.line - 1];
    line?.classList.add("chosen");
    (line ?? file).scrollIntoView({ block: line ? block : "start" });
  }
  document.dispatchEvent(new Event("placed"));
}

function choosePlace(place, block) {
  opened.place = place;
  goToLine(place, block);
  remember();
}

on("a.place", (link) => choosePlace({ file: link.dataset.file, line: link.dataset.line }));
