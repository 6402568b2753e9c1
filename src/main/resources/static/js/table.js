// The Table tab: choosing a row by any part of it, moving between rows, and fetching earlier ones.
import { around, find, parse } from "./dom.js";
import { report, request } from "./notice.js";
import { player } from "./player.js";

/**
 * Puts earlier rows in place of the button that offers them. The step stays, and so does what is in view.
 * @param {HTMLButtonElement} button
 */
async function showEarlier(button) {
  const url = new URL(player()?.stepper.url ?? "", location.href);
  url.pathname += "/rows";
  url.searchParams.set("step", button.value.replace("step:", ""));
  const answer = await request(url.href, {});
  const offer = button.closest("tr");
  if (!offer?.isConnected) {
    return;
  }
  if (!answer.ok) {
    report(answer, () => void showEarlier(button));
    return;
  }
  const view = find("#side-view", HTMLElement);
  const rows = [...parse(answer.body).querySelectorAll("tr")];
  const below = view.scrollHeight - view.scrollTop;
  offer.replaceWith(...rows);
  view.scrollTop = view.scrollHeight - below - view.clientHeight / 2;
  rows.at(-1)?.querySelector("button")?.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const button = around(event, "#trace-table tbody tr")?.querySelector("button");
  if (button?.id === "earlier-rows") {
    event.preventDefault();
    void showEarlier(button);
  } else if (button && !around(event, "button") && getSelection()?.isCollapsed) {
    button.click();
  }
});

document.addEventListener("keydown", (event) => {
  const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const button = around(event, "#trace-table button");
  if (way && button) {
    event.preventDefault();
    const buttons = [...find("#trace-table", HTMLElement).querySelectorAll("button")];
    buttons[buttons.findIndex((other) => other === button) + way]?.focus();
  }
});
