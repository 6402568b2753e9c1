// Copies text of any length, also on a page served over plain HTTP, as on many a school's network.
import { find } from "./dom.js";

const CONFIRMATION_MS = 1500;

const dialog = find("#copy", HTMLDialogElement);
const box = find("textarea", HTMLTextAreaElement, dialog);
/** @type {HTMLElement | undefined} the button that asked for what the dialog holds */
let asker;
/** @type {Set<HTMLElement>} the buttons that say "Copied" just now */
const confirming = new Set();

/**
 * Copies a text, and says so on the button that was pressed.
 * Call it before awaiting anything: Safari lets a page copy only while the click is being handled.
 * @param {string | Promise<string | undefined>} text may still be on its way, and is undefined if it never came
 * @param {HTMLElement} button
 */
export async function copy(text, button) {
  // Only a secure page has navigator.clipboard.
  if (navigator.clipboard && (await writeToClipboard(text))) {
    confirmOn(button);
    return;
  }
  const arrived = typeof text === "string" ? text : await text;
  if (arrived !== undefined) {
    asker = button;
    box.value = arrived;
    dialog.showModal();
    copyFromDialog();
  }
}

/** @param {string | Promise<string | undefined>} text */
async function writeToClipboard(text) {
  try {
    if (typeof text === "string") {
      await navigator.clipboard.writeText(text);
    } else {
      const blob = text.then((arrived) =>
        arrived === undefined ? Promise.reject(new Error("No text")) : new Blob([arrived], { type: "text/plain" }),
      );
      blob.catch(() => {}); // Whoever asked for the text has already told the user.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}

/** The older way, which copies a selection. It nearly always works at once, so that the dialog is never seen. */
function copyFromDialog() {
  box.focus();
  box.setSelectionRange(0, box.value.length);
  if (document.execCommand("copy") && asker) {
    dialog.close();
    confirmOn(asker);
  }
}

/** @param {HTMLElement} button */
function confirmOn(button) {
  if (confirming.has(button)) {
    return;
  }
  const label = [...button.childNodes];
  confirming.add(button);
  button.style.minWidth = `${button.offsetWidth}px`;
  button.setAttribute("aria-live", "polite");
  button.textContent = "Copied";
  setTimeout(() => {
    button.replaceChildren(...label);
    confirming.delete(button);
  }, CONFIRMATION_MS);
}

find(".primary", HTMLElement, dialog).addEventListener("click", copyFromDialog);
