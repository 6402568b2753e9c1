// The Export menu: it saves what is on screen, or copies a maze as text.
import { copy } from "./clipboard.js";
import { around, find, queryOf } from "./dom.js";
import { download, fetchFile } from "./download.js";
import { player } from "./player.js";

document.addEventListener("submit", (event) => {
  const form = around(event, "#export form");
  const screen = player()?.screen;
  if (form instanceof HTMLFormElement && screen) {
    event.preventDefault();
    const shown = { step: screen.step, from: screen.step, window: screen.state()["shown-window"] };
    for (const [name, value] of Object.entries(shown)) {
      form.querySelector(`[name=${name}]`)?.setAttribute("value", String(value));
    }
    void download(`${event.submitter?.getAttribute("formaction") ?? form.action}?${queryOf(form, event.submitter)}`);
  }
});

/** @param {HTMLElement} button */
function copyMaze(button) {
  const form = find("#export form", HTMLFormElement);
  const url = `${form.action}?${queryOf(form)}&format=${button.dataset.copyFormat}`;
  const text = fetchFile(url, () => copyMaze(button)).then((file) => file?.text());
  void copy(text, button);
}

document.addEventListener("click", (event) => {
  const button = around(event, "[data-copy-format]");
  if (button) {
    copyMaze(button);
  }
});
