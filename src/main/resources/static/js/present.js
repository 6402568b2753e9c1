// The presentation view's two switches. They are drawn anew with the player, as when a graph's node is moved.
import { around, find, on } from "./dom.js";
import { player } from "./player.js";

let showsCode = new URLSearchParams(location.search).has("tab");

function showSwitches() {
  const fullScreen = find("#full-screen", HTMLElement);
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.setAttribute("aria-pressed", String(Boolean(document.fullscreenElement)));
  find("#show-code", HTMLElement).setAttribute("aria-pressed", String(showsCode));
  find(".present", HTMLElement).classList.toggle("with-code", showsCode);
  player()?.screen.highlight();
  player()?.screen.side.reveal(true);
}
on(document, "clew:player", showSwitches);
on(document, "fullscreenchange", showSwitches);

document.addEventListener("click", (event) => {
  if (around(event, "#show-code")) {
    showsCode = !showsCode;
    showSwitches();
  } else if (around(event, "#full-screen")) {
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  }
});

// A presenter's remote sends these two keys.
document.addEventListener("keydown", (event) => {
  const move = { PageDown: "next", PageUp: "previous" }[event.key];
  if (move && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    player()?.go(move);
  }
});
