// The form above a run. Its fields marked data-rule apply at once, so they always name the run that is on screen.
// A choice that the server refuses is taken back, but waits beside the refusal: the user can follow the advice given
// there, and the choice is then tried again.
import { find, on, queryOf } from "./dom.js";
import { loadRun } from "./navigation.js";
import { player } from "./player.js";

/** @typedef {HTMLSelectElement | HTMLInputElement} Rule a select or a checkbox */
/** @typedef {Map<Rule, string | boolean>} Choices */

const rules = [.../** @type {NodeListOf<Rule>} */ (document.querySelectorAll("#run-form [data-rule]"))];
let running = readChoices();
let asked = { url: "", choices: running };
/** @type {Choices} */
let waiting = new Map();

/** @returns {Choices} */
function readChoices() {
  return new Map(rules.map((rule) => [rule, rule instanceof HTMLInputElement ? rule.checked : rule.value]));
}

/** @param {Choices} choices */
function writeChoices(choices) {
  choices.forEach((choice, rule) =>
    Object.assign(rule, { [typeof choice === "boolean" ? "checked" : "value"]: choice }),
  );
}

/** @param {Rule} rule */
function describe(rule) {
  const label = rule.closest("label");
  return rule instanceof HTMLInputElement
    ? `${label?.textContent?.trim()}: ${rule.checked ? "on" : "off"}`
    : `${label?.firstElementChild?.textContent}: ${rule.selectedOptions[0].text}`;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @param {boolean} play
 */
function submit(form, button, play) {
  writeChoices(waiting);
  const query = queryOf(form, button);
  // The maze on screen can be long, and is of use only when it is to be solved again.
  if (button?.id !== "same-maze") {
    ["current", "start-node", "goal-node"].forEach((name) => query.delete(name));
  }
  asked = { url: `${form.action}?${query}`, choices: readChoices() };
  void loadRun(asked.url, { play });
}

/** Adds to the refusal which choices wait, and a way to give them up. */
function showWaiting() {
  writeChoices(waiting);
  const problem = find("#problem", HTMLElement);
  const names = [...waiting.keys()].map((rule) => `“${describe(rule)}”`).join(" and ");
  const cancel = Object.assign(document.createElement("button"), { type: "button", textContent: "Cancel" });
  cancel.addEventListener("click", () => {
    [...waiting.keys()][0]?.focus();
    waiting.clear();
    problem.replaceChildren();
  });
  problem.append(` The run below has not changed. Clew will try ${names} again with your next change.`, cancel);
}

on(document, "clew:load", ({ url, shown, refused }) => {
  const ours = url === asked.url;
  if (shown) {
    running = ours ? asked.choices : running;
    waiting.clear();
  }
  // With no run on screen, the form has nothing to disagree with.
  if (!player()) {
    return;
  }
  if (refused) {
    waiting = new Map(ours ? [...asked.choices].filter(([rule, choice]) => choice !== running.get(rule)) : []);
    if (waiting.size > 0) {
      showWaiting();
    }
  }
  writeChoices(running);
});

document.addEventListener("submit", (event) => {
  if (event.target instanceof HTMLFormElement && event.target.id === "run-form") {
    event.preventDefault();
    event.target.querySelectorAll("details").forEach((menu) => menu.removeAttribute("open"));
    submit(event.target, event.submitter, true);
  }
});

document.addEventListener("change", ({ target }) => {
  // A graph's ends are renewed with each run, so they are not among the rules.
  if (target instanceof HTMLSelectElement && target.form && target.closest(".ends")) {
    submit(target.form, document.getElementById("same-maze"), false);
  }
  const rule = rules.find((each) => each === target);
  if (rule?.form && player()) {
    waiting.delete(rule);
    submit(rule.form, document.getElementById("same-maze"), false);
  }
});
