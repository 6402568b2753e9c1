// The keyboard shortcuts. A control reached by keyboard keeps its own keys, and so do text fields and the browser.
// One that was only clicked does not: whoever clicks Next and then presses Space means to play.
import { around, find } from "./dom.js";
import { player } from "./player.js";

const SETTING = "clew.single-keys";
const singleKeys = find("#single-keys", HTMLInputElement);
const USES_SPACE = "select, button, summary, [type=checkbox]";
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** Whether the focus is where a pointer left it, and the keyboard has not been used there since. */
let pointed = false;

/** @type {Record<string, () => void>} */
const CHARACTER_KEYS = {
  "+": () => player()?.changeSpeed(1),
  "=": () => player()?.changeSpeed(1),
  "-": () => player()?.changeSpeed(-1),
  g: () => document.getElementById("generate")?.click(),
  "?": () => find("#shortcuts", HTMLDialogElement).showModal(),
};

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionOf(event) {
  const shown = player();
  const move = {
    ArrowRight: event.shiftKey ? "next-key" : "next",
    ArrowLeft: event.shiftKey ? "previous-key" : "previous",
    Home: "first",
    End: "last",
  }[event.key];
  if (shown && move) {
    return () => shown.go(move);
  }
  if (shown && event.key === " ") {
    return () => event.repeat || shown.toggle();
  }
  return singleKeys.checked && !event.repeat ? CHARACTER_KEYS[event.key.toLowerCase()] : undefined;
}

/** @param {KeyboardEvent} event */
function belongsToControl(event) {
  if (around(event, "input:not(#scrubber, [type=checkbox]), textarea, dialog")) {
    return true;
  }
  const control = around(event, event.key === " " ? USES_SPACE : "select");
  return control !== null && !(pointed && player());
}

document.addEventListener("pointerdown", () => (pointed = true), { capture: true });

document.addEventListener("keydown", (event) => {
  const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event);
  const action = taken ? undefined : actionOf(event);
  if (action) {
    event.preventDefault();
    // Some browsers work a control in spite of preventDefault, unless it has lost the focus.
    if (pointed) {
      around(event, USES_SPACE)?.blur();
    }
    action();
  }
  pointed &&= MODIFIERS.includes(event.key);
});

try {
  singleKeys.checked = localStorage.getItem(SETTING) !== "off";
  singleKeys.addEventListener("change", () => localStorage.setItem(SETTING, singleKeys.checked ? "on" : "off"));
} catch {
  // Storage is blocked, as in some frames: the setting then lasts as long as the page.
}
