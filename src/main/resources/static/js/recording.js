// The page of a recorded program: switching its layers, running to a line, and saying how the run is read.

import { withView } from "./address.js";
import { around, find, on, queryOf } from "./dom.js";
import { player } from "./player.js";

const switches = find("#switches", HTMLElement);
const listing = find("#listing", HTMLElement);
const reading = find("#reading", HTMLFormElement);
const transport = find("#transport", HTMLFormElement);

/** The layers that are switched off, as clew.web.recording.RecordedStep reads them. */
const hidden = () =>
  [...switches.querySelectorAll("input")].flatMap((box) => (box.checked ? [] : [box.value])).join(",");

/** As an address has them: "" where the default will do, and a dash for none. */
const hiddenInAddress = () => (hidden() === switches.dataset.usual ? "" : hidden() || "-");

/** The layers that the board was last painted without. */
let shownHidden = hidden();

on(document, "clew:player", () => {
  const screen = player()?.screen;
  if (screen) {
    screen.ownState = (after) => ({ hide: hidden(), "shown-hide": after ? (after.dataset.hide ?? "") : shownHidden });
  }
});

on(document, "clew:frame", ({ last }) => {
  shownHidden = last.dataset.hide ?? "";
});

switches.addEventListener("change", () => {
  transport.dataset.page = withView(transport.dataset.page ?? "", { hide: hiddenInAddress() });
  player()?.refresh();
});

/** @param {Element | null} line */
function runTo(line) {
  if (line instanceof HTMLElement) {
    player()?.go(`line:${line.dataset.kinds}`);
  }
}

listing.addEventListener("click", (event) => {
  // Whoever drags over the code means to copy it.
  if (getSelection()?.isCollapsed !== false) {
    runTo(around(event, "[data-kinds]"));
  }
});

// The listing is one stop for the Tab key, however many lines it has.
listing.addEventListener("keydown", (event) => {
  const way = { ArrowUp: -1, ArrowDown: 1, Enter: 0 }[event.key];
  if (way === undefined || event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  event.preventDefault();
  const lines = [...listing.querySelectorAll("[data-kinds]")];
  const from = listing.querySelector(".chosen") ?? listing.querySelector("[aria-current]");
  const line = lines[Math.max(0, Math.min(lines.length - 1, lines.findIndex((each) => each === from) + way))];
  from?.classList.remove("chosen");
  if (way === 0) {
    runTo(line);
  } else if (line) {
    line.classList.add("chosen");
    line.scrollIntoView({ block: "nearest" });
    player()?.screen.note(`Enter runs to: ${line.textContent?.trim().slice(0, 60)}`);
  }
});

listing.addEventListener("blur", () => listing.querySelector(".chosen")?.classList.remove("chosen"));

reading.addEventListener("change", (event) => {
  if (around(event, "[data-submits]")) {
    reading.requestSubmit();
  }
});

// A role is a parameter's name, and the symbol its value, which a plain form cannot send.
reading.addEventListener("submit", (event) => {
  event.preventDefault();
  let pairs = [...queryOf(reading)];
  for (const select of reading.querySelectorAll("#legend select")) {
    if (select instanceof HTMLSelectElement && !select.selectedOptions[0].defaultSelected) {
      const symbol = String(select.dataset.symbol).slice(1);
      const roles = [...select.options].map((option) => option.value);
      pairs = pairs.filter(([name, value]) => !(roles.includes(name) && value === symbol));
      pairs.push([select.value, symbol]);
    }
  }
  pairs.push(["hide", hiddenInAddress()]);
  location.assign(`?${new URLSearchParams(pairs.filter(([name, value]) => name && value))}`);
});
