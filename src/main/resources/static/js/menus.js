// Opens and closes the menus and dialogs that every page shares.
import { flushAddress } from "./address.js";
import { around, find } from "./dom.js";
import { player } from "./player.js";

document.addEventListener("click", (event) => {
  // Whatever was clicked may leave the page. The step buttons do not, and are clicked too often to write each time.
  if (!around(event, "#transport, .boards")) {
    flushAddress();
  }
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    // On a phone, the control that follows a menu may be shown as a part of it.
    if (menu !== (around(event, ".with-menu")?.previousElementSibling ?? around(event, "details.menu"))) {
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

// The code that is unfolded on a phone opens at its current line.
document.addEventListener("change", (event) => {
  if (around(event, "#unfold-code")) {
    player()?.screen.highlight();
    player()?.screen.side.reveal(true);
  }
});
