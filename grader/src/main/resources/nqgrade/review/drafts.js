
// The scripts of `nqgrade review` build on report.js and work.js. This one keeps what is typed and
// not saved, in the browser's storage, which outlasts the tab and the server.

let data = JSON.parse(byId("review-data").textContent);
const factsOf = (student) => data.students.find((facts) => facts.shownId === student.id);
const copyOf = (template) => byId(template).content.firstElementChild.cloneNode(true);
const decimal = (typed) => typed.trim().replace(",", ".");
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

// Each value has a key of its own, so that two tabs do not write over each other.
const storage = {
  prefix: `${data.identity} `,
  get: (key) => JSON.parse(localStorage.getItem(storage.prefix + key)),
  set: (key, value) => localStorage.setItem(storage.prefix + key, JSON.stringify(value)),
  remove: (key) => localStorage.removeItem(storage.prefix + key),
  all: (start) =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(storage.prefix + start))
      .map((key) => JSON.parse(localStorage.getItem(key))),
};

// Shows a field's draft, or else what is saved. From then on, all that is typed there is a draft.
function showDraft(field, key, saved = "") {
  const showIfUnsaved = () => field.parentElement.classList.toggle("unsaved", field.value !== saved);
  let draft = storage.get(key);
  if (draft?.text === saved) {
    storage.remove(key);
  } else if (draft && draft.saved !== saved && field.matches("textarea") && !draft.text.includes(saved)) {
    // Somebody else has written there meanwhile.
    draft = { ...draft, saved, text: `${saved}\n${draft.text}` };
    storage.set(key, draft);
  }
  const text = draft?.text ?? saved;
  if (field.value !== text) {
    field.value = text;
  }
  field.dataset.draft = key;
  field.oninput = () => {
    // A draft in a box that may be hidden is not pointed to.
    const student = field.matches("#shown :is([name=text], [name=note], [name=choice], .marks input)") ? opened.student.id : "";
    storage.set(key, { saved, text: field.value, student });
    showIfUnsaved();
  };
  showIfUnsaved();
}

const studentsWithDrafts = () =>
  new Set(storage.all("").filter((draft) => draft?.student && draft.text !== draft.saved).map((draft) => draft.student));

const draftsIn = (form) =>
  Object.fromEntries(Array.from(form.querySelectorAll("[data-draft]"), (field) => [field.dataset.draft, field.value]));

// Forgets the drafts that have been saved, unless more was typed since.
function settleDrafts(drafts) {
  for (const [key, sent] of Object.entries(drafts)) {
    const text = storage.get(key)?.text ?? sent;
    if (text === sent) {
      storage.remove(key);
    } else {
      storage.set(key, { ...storage.get(key), saved: sent.trim() });
    }
  }
}
