// Lets a lesson's text drive its player: links move it, and switches change its run.
import { paint } from "./board.js";
import { around, find, on, queryOf } from "./dom.js";
import { announceEarlyChoices } from "./early-choices.js";
import { loadRun } from "./navigation.js";
import { player } from "./player.js";

const lesson = find(".lesson", HTMLElement);
const verdict = find("#verdict", HTMLElement);

/**
 * Where the player stands above the text, pins the maze, and keeps what the reader chose clear of it.
 * @param {HTMLElement} chosen
 */
function keepInView(chosen) {
  const before = chosen.getBoundingClientRect().top;
  lesson.classList.add("docked");
  find("#run", HTMLElement).scrollTop = 0;
  const stage = find(".stage", HTMLElement);
  const pinned = [...lesson.querySelectorAll(".stage, #code, #panels")].filter(
    (part) => getComputedStyle(part).position === "sticky",
  );
  if (pinned.length > 0) {
    // A pinned player is smaller, and the text should not move for that.
    scrollBy(0, chosen.getBoundingClientRect().top - before);
    player()?.screen.side.reveal(true);
    const tab = stage.querySelector(".lesson-runs [aria-current]");
    tab?.parentElement?.scrollBy(tab.getBoundingClientRect().left - innerWidth / 3, 0);
    const bottom = Math.max(...pinned.map((part) => part.getBoundingClientRect().bottom));
    scrollBy(0, Math.min(0, chosen.getBoundingClientRect().top - bottom - 24));
  } else if (stage.getBoundingClientRect().top < 0) {
    stage.scrollIntoView();
  }
}

/** @param {HTMLAnchorElement} link */
async function follow(link) {
  const shown = player();
  if (shown && link.dataset.page === (shown.screen.transport.dataset.page ?? "")) {
    shown.go(Number(link.dataset.step));
  } else {
    await loadRun(link.href);
  }
  keepInView(link);
}

/**
 * Brings the graph beside the maze, if there is one, to the same step.
 * @param {number} step
 */
function moveTwin(step) {
  const twin = document.getElementById("twin");
  if (!twin) {
    return;
  }
  const moves = find("#twin-moves", HTMLTemplateElement).content.children;
  for (let at = Number(twin.dataset.step); at !== step; at += Math.sign(step - at)) {
    const changes = at < step ? moves[at - 1].firstElementChild : moves[at - 2].lastElementChild;
    paint(twin, /** @type {HTMLElement} */ (changes).dataset);
  }
  twin.dataset.step = String(step);
}

/** Marks the links to the step on screen, and has a broken invariant read out when it changes. */
function reflect() {
  const screen = player()?.screen;
  if (screen) {
    moveTwin(screen.step);
  }
  for (const link of lesson.querySelectorAll("a[data-step]")) {
    const here =
      link.getAttribute("data-page") === (screen?.transport.dataset.page ?? "") &&
      link.getAttribute("data-step") === String(screen?.step);
    link.ariaCurrent = here ? "step" : null;
  }
  const breach = lesson.querySelector("#invariant .broken")?.textContent ?? "";
  if (verdict.textContent !== breach && lesson.querySelector("#caption[aria-live=polite]")) {
    verdict.textContent = breach;
  }
}

lesson.addEventListener("click", (event) => {
  const link = around(event, "a[data-step]");
  if (link instanceof HTMLAnchorElement && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    void follow(link);
  } else if (around(event, "#undock")) {
    lesson.classList.remove("docked");
  }
});

lesson.addEventListener("change", async (event) => {
  const form = around(event, "#switches");
  if (form instanceof HTMLFormElement) {
    await loadRun(`?${queryOf(form)}`);
    keepInView(find("#switches", HTMLElement));
  }
});

// An address that leads to a link or a switch in the text should show the maze too.
lesson.classList.toggle(
  "docked",
  ["#link", "#switches"].some((start) => location.hash.startsWith(start)),
);

// The changed lines above the maze are a copy of the listing's, and follow its language.
on(lesson, "htmx:afterSettle", ({ elt }) => {
  if (elt.id === "listing") {
    const lines = [...lesson.querySelectorAll("#listing .changed code")];
    const copies = lines.map((line) =>
      Object.assign(document.createElement("code"), { textContent: line.textContent?.replace("Changed: ", "") }),
    );
    document.getElementById("changed-lines")?.replaceChildren(...copies);
  }
});

announceEarlyChoices("#switches input");
on(document, "clew:player", reflect);
on(document, "clew:frame", reflect);
