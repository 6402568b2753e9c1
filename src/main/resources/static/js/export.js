// The Export menu: it saves what is on screen, copies a maze as text, or opens the dialog for an animation.
import { copy } from "./clipboard.js";
import { around, find, queryOf } from "./dom.js";
import { download, fetchFile } from "./download.js";
import { tell } from "./notice.js";
import { player } from "./player.js";

document.addEventListener("submit", (event) => {
  const form = around(event, "#export form");
  const screen = player()?.screen;
  if (form instanceof HTMLFormElement && screen) {
    event.preventDefault();
    const { step, layers } = screen;
    const shown = { step, from: step, window: screen.state()["shown-window"], layer: layers.shown };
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

document.addEventListener("click", (event) => {
  const link = around(event, "a[data-animation]");
  if (link instanceof HTMLAnchorElement && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    player()?.pause();
    const menu = link.closest("details");
    menu?.removeAttribute("open");
    import("./animation/dialog.js").then(
      ({ openAnimation }) => openAnimation(link.href, menu?.querySelector("summary") ?? link),
      // A browser does not ask twice for a script that failed to load, and the form's own page needs none.
      () => location.assign(link.href),
    );
  }
});

// What unfolds may lie below the menu's edge, where nobody would see that it had. A toggle does not bubble.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof HTMLDetailsElement && target.id === "export-more" && target.open) {
      target.scrollIntoView({ block: "nearest" });
    }
  },
  { capture: true },
);

// The Table tab's buttons stand for the menu's. Where the menu has something to ask or to explain, they open it.
document.addEventListener("click", (event) => {
  const kind = around(event, "[data-export]")?.dataset.export;
  if (kind) {
    const button = find(`#export-${kind}`, HTMLButtonElement);
    const firstRow = button.parentElement?.querySelector("input");
    if (button.disabled) {
      tell(find("small", HTMLElement, button).textContent ?? "");
    } else if (firstRow) {
      find("#export", HTMLDetailsElement).open = true;
      find("#export-more", HTMLDetailsElement).open = true;
      firstRow.focus();
    } else {
      button.click();
    }
  }
});
