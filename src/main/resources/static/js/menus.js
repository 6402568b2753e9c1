// Menus, dialogs and copying a link: the small conveniences that every page shares.
import { flushAddress } from "./address.js";
import { around, find } from "./dom.js";

const CONFIRMATION_MS = 1500;

/**
 * Copies a text, and says so on the button that was pressed.
 * @param {string} text
 * @param {HTMLElement} button
 */
export async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The clipboard is closed to pages that are not served over HTTPS, as on many a school's network.
    prompt("Copy this:", text);
    return;
  }
  button.dataset.label ??= button.textContent ?? "";
  button.style.minWidth = `${button.offsetWidth}px`;
  button.setAttribute("aria-live", "polite");
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = button.dataset.label ?? ""), CONFIRMATION_MS);
}

document.addEventListener("click", (event) => {
  // Whatever was clicked may leave the page. The step buttons do not, and are clicked too often to write each time.
  if (!around(event, "#transport, .boards")) {
    flushAddress();
  }
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (menu !== around(event, "details.menu")) {
      menu.removeAttribute("open");
    }
  }
  const opener = around(event, "[data-opens]");
  if (opener) {
    find(`#${opener.dataset.opens}`, HTMLDialogElement).showModal();
  }
});

document.addEventListener("keydown", (event) => {
  const menu = document.querySelector("details.menu[open]");
  if (menu && event.key === "Escape") {
    menu.removeAttribute("open");
    find("summary", HTMLElement, menu).focus();
  }
});
