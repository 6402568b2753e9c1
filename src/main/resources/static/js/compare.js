// A race that a walk has just entered plays at once.
import { on } from "./dom.js";
import { player } from "./player.js";

on(document, "clew:player", () => {
  if (document.querySelector("#player[data-plays]") && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    player()?.play();
  }
});
