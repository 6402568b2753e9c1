// Opens and closes the menus and dialogs that every page shares.
import { flushAddress } from "./address.js";
import { around, find } from "./dom.js";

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
