// The form above a run. Its fields marked data-rule apply at once, so they always name the run that is on screen.
// A choice that the server refuses is taken back, but waits beside the refusal: the user can follow the advice given
// there, and the choice is then tried again.
import { find, on, queryOf } from "./dom.js";
import { announceEarlyChoices, firstChoice } from "./early-choices.js";
import { loadRun } from "./navigation.js";
import { player } from "./player.js";

/** @typedef {HTMLSelectElement | HTMLInputElement} Rule a select, a checkbox or a text field */
/** @typedef {Map<Rule, string | boolean>} Choices */

const rules = [.../** @type {NodeListOf<Rule>} */ (document.querySelectorAll("#run-form [data-rule]"))];
/** @type {Choices} */
let running = new Map(rules.map((rule) => [rule, firstChoice(rule)]));
let asked = { url: "", choices: running };
/** @type {Choices} */
let waiting = new Map();

/**
 * @param {Rule} rule
 * @returns {rule is HTMLInputElement & { type: "checkbox" }}
 */
function isBox(rule) {
  return rule.type === "checkbox";
}

/** @returns {Choices} */
function readChoices() {
  return new Map(rules.map((rule) => [rule, isBox(rule) ? rule.checked : rule.value]));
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
  if (isBox(rule)) {
    return `${label?.textContent?.trim()}: ${rule.checked ? "on" : "off"}`;
  }
  const choice = rule instanceof HTMLSelectElement ? rule.selectedOptions[0].text : rule.value || rule.placeholder;
  return `${label?.firstElementChild?.textContent}: ${choice}`;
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
    ["current", "start-node", "goal-node", "start-cells", "goal-cells"].forEach((name) => query.delete(name));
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
    const [rule] = waiting.keys();
    // The field may be folded away in a menu, whose button then takes the focus.
    (rule.closest(".menu") ?? rule.form)?.querySelector("summary")?.focus();
    rule.focus();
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
  // An open menu would cover the refusal.
  const menu = refused ? document.querySelector("#run-form .menu[open]") : null;
  menu?.removeAttribute("open");
  menu?.querySelector("summary")?.focus();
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
  // A field that the user has gone on to type in is left alone.
  const typing = (/** @type {Rule} */ rule) =>
    rule === document.activeElement && rule.type === "text" && rule.value !== asked.choices.get(rule);
  writeChoices(new Map([...running].filter(([rule]) => !typing(rule))));
});

document.addEventListener("submit", (event) => {
  if (event.target instanceof HTMLFormElement && event.target.id === "run-form") {
    event.preventDefault();
    event.target.querySelectorAll("details.menu").forEach((menu) => menu.removeAttribute("open"));
    submit(event.target, event.submitter, true);
  }
});

/**
 * The ends are renewed with each run, so they are not among the rules.
 * @param {EventTarget | null} field
 * @returns {field is Rule}
 */
function appliesAtOnce(field) {
  const inForm =
    (field instanceof HTMLSelectElement || field instanceof HTMLInputElement) && field.form?.id === "run-form";
  return inForm && Boolean(player()) && (rules.includes(field) || field.closest(".ends, .typed-ends") !== null);
}

document.addEventListener("change", ({ target }) => {
  if (appliesAtOnce(target) && target.form) {
    waiting.delete(target);
    submit(target.form, document.getElementById("same-maze"), false);
  }
});

// Enter would press the form's first button, and so leave the maze on screen for a new one. Leaving the field sends it once.
document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key === "Enter" && appliesAtOnce(target) && target.type === "text") {
    event.preventDefault();
    target.blur();
    target.focus();
  }
});

announceEarlyChoices("#run-form :is(select, input), [form=run-form], #weight-slider");
