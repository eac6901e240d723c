
// The marks, the decision and the note, for one student or a group. Each form's set-up returns a
// function that shows the present facts in it. `groupOf` gives those facts.

const promptBox = byId("prompt");

function openPrompt(title, ...content) {
  byId("prompt-title").textContent = title;
  byId("prompt-body").replaceChildren(...content);
  promptBox.showModal();
  promptBox.querySelector("form:not([hidden]) :is(input, select, textarea)").focus();
}

function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action(event);
    promptBox.close();
  });
}

function choicesFor(group) {
  const all = (test) => group.every(test);
  const would = all((each) => each.would === group[0].would) ? `, ${group[0].would}` : "";
  const rules = group[0].rules.filter((rule) => all((each) => each.rules.includes(rule)));
  const idle = group.some((each) => each.scoreIsSet) ? " (first remove the set score)" : "";
  const forgiving = (names) => ({
    action: "FORGIVE",
    words: `Forgive ${names.length === 1 ? "rule" : "rules"} ${names.join(", ")}`,
    value: names.join(","),
    idle,
  });
  return [
    all((each) => each.scored) && { action: "ACCEPT", words: "Accept as it is" },
    all((each) => each.would) && { action: "WOULD_BE", words: `Give the would-be score${would}` },
    ...rules.map((rule) => forgiving([rule])),
    rules.length > 1 && forgiving(rules),
    { action: "SCORE", words: "Set the score", asks: "Score" },
    all((each) => each.scored) && { action: "ADJUST", words: "Adjust the score", asks: "By, such as -1", offer: group[0].suggestedAdjustment },
    { action: "EXTEND", words: "Extend the deadline", asks: "By 2d, or to a time", idle },
    all((each) => each.decided) && { action: "REMOVE", words: "Remove the decision" },
  ]
    .filter(Boolean)
    .map((choice) => ({ ...choice, key: `${choice.action} ${choice.value ?? ""}`.trim() }));
}

function setUpDecision(form, groupOf, key) {
  const { choice, amount, reason } = form.elements;
  const chosen = () => choicesFor(groupOf()).find((each) => each.key === choice.value);
  const showFields = () => {
    const { asks, action, offer } = chosen() ?? {};
    amount.previousElementSibling.textContent = asks ?? "";
    // Each choice has its own amount, so that a score is never taken for an adjustment.
    showDraft(amount, `amount ${action} ${key}`, offer);
    amount.disabled = amount.parentElement.hidden = !asks;
    reason.disabled = reason.parentElement.hidden = !action || action === "REMOVE";
    form.querySelector("button").hidden = !action;
  };
  choice.addEventListener("change", showFields);
  onSubmit(form, () => {
    const { action, value } = chosen();
    const details = { action, value: value ?? (amount.disabled ? "" : amount.value), reason: reason.value };
    // A second Enter must not adjust a second time.
    if (![...unsent].some((other) => !other.failure && JSON.stringify(other.drafts) === JSON.stringify(draftsIn(form)))) {
      save(groupOf(), "decision", details, draftsIn(form));
    }
  });
  return () => {
    const options = choicesFor(groupOf()).map((each) => html("option", { value: each.key, disabled: Boolean(each.idle) }, each.words, each.idle ?? ""));
    const offered = options.map((option) => option.outerHTML).join();
    if (choice.dataset.offered !== offered) {
      choice.dataset.offered = offered;
      choice.replaceChildren(new Option("Choose…", ""), ...options);
    }
    showDraft(choice, `choice ${key}`);
    choice.selectedIndex = Math.max(0, choice.selectedIndex);
    showDraft(reason, `reason ${key}`, groupOf()[0].reason);
    showFields();
  };
}

// A group is offered only the parts that none of it has a mark for.
function setUpMarks(form, groupOf, key) {
  const isMarked = (facts, index) => Boolean(facts.marks[index].typed ?? facts.marks[index].left);
  const labels = data.parts.map(() => copyOf("review-mark"));
  form.prepend(...labels);
  onSubmit(form, () => {
    const marks = data.parts.map((part, index) => [part.name, decimal(labels[index].control.value)]).filter((_, index) => !labels[index].hidden);
    save(groupOf(), "marking", { action: "MARKS", marks: Object.fromEntries(marks) }, draftsIn(form));
  });
  form.querySelector(".full").onclick = () => {
    const comment = form.closest("article")?.querySelector(".commenting textarea");
    if (comment?.value) {
      comment.focus();
      tell("First add the comment that you began, or clear it.", true);
    } else if (form.querySelector(".unsaved")) {
      // What is typed must not give way to full marks.
      labels.filter(({ control }) => !control.value && !control.placeholder).forEach((label) => {
        label.control.value = data.parts[labels.indexOf(label)].points;
        label.control.oninput();
      });
      form.requestSubmit();
    } else {
      save(groupOf(), "full marks", { action: "FULL_MARKS" });
      promptBox.close();
    }
  };
  return () => {
    const group = groupOf();
    data.parts.forEach((part, index) => {
      const [words, field] = labels[index].children;
      const { typed, left } = group[0].marks[index];
      words.replaceChildren(`${part.name}, of ${part.points}${left ? ", by comments" : ""} `, index === 0 ? html("kbd", {}, "m") : "");
      Object.assign(field, { placeholder: left ?? "" });
      showDraft(field, `mark ${part.name} ${key}`, typed);
      labels[index].hidden = group.length > 1 && group.some((each) => isMarked(each, index));
    });
    form.hidden = labels.every((label) => label.hidden) || !group.every((each) => each.handedIn);
    form.querySelector(".replaced").hidden = !group[0].scoreIsSet;
  };
}

function setUpNote(form, groupOf, key) {
  const { note } = form.elements;
  form.hidden = groupOf().length > 1;
  onSubmit(form, () => save(groupOf(), "note", { action: "NOTE", value: note.value }, draftsIn(form)));
  return () => showDraft(note, `note ${key}`, groupOf()[0].note);
}

// Calls `refresh` now, and at each such event for as long as the element is on the page.
function keepCurrent(element, refresh, event = "updated") {
  const listener = () => (element.isConnected ? refresh() : document.removeEventListener(event, listener));
  document.addEventListener(event, listener);
  refresh();
}

function controlsFor(members) {
  const controls = copyOf("review-controls");
  const key = members.map((student) => student.id).join(" ");
  for (const [name, setUp] of Object.entries({ marks: setUpMarks, decision: setUpDecision, note: setUpNote })) {
    keepCurrent(controls, setUp(controls.querySelector(`.${name}`), () => members.map(factsOf), key));
  }
  return controls;
}
