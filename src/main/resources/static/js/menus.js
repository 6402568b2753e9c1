// Opens and closes the menus and dialogs that every page shares.
import { flushAddress } from "./address.js";
import { around, find } from "./dom.js";
import { player } from "./player.js";

/** Closes the open menu, and gives the focus back to its button. */
function leaveMenu() {
  const menu = document.querySelector("details.menu[open]");
  menu?.removeAttribute("open");
  menu?.querySelector("summary")?.focus();
}

document.addEventListener("click", (event) => {
  if (around(event, "#close-menu")) {
    leaveMenu();
  }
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
  if (event.key === "Escape") {
    leaveMenu();
  }
});

// The code that is unfolded on a phone opens at its current line.
document.addEventListener("change", (event) => {
  if (around(event, "#unfold-code")) {
    player()?.screen.highlight();
    player()?.screen.side.reveal(true);
  }
});
