// The presentation view's two switches.
import { find } from "./dom.js";
import { player } from "./player.js";

const code = find("#show-code", HTMLElement);
const fullScreen = find("#full-screen", HTMLElement);

code.addEventListener("click", () => {
  code.setAttribute("aria-pressed", String(code.getAttribute("aria-pressed") !== "true"));
  player()?.screen.highlight();
});

fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
});
document.addEventListener("fullscreenchange", () => {
  fullScreen.setAttribute("aria-pressed", String(document.fullscreenElement !== null));
});

// A presenter's remote sends these two keys.
document.addEventListener("keydown", (event) => {
  const move = { PageDown: "next", PageUp: "previous" }[event.key];
  if (move && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    player()?.go(move);
  }
});
