// The page "My code": copies its commands, and keeps the chosen language in its address.
import { writeAddress } from "./address.js";
import { copy } from "./clipboard.js";
import { around } from "./dom.js";

document.addEventListener("click", (event) => {
  const button = around(event, "[data-copy-command]");
  if (button) {
    void copy(button.previousElementSibling?.textContent ?? "", button);
  }
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "lang") {
    writeAddress(`lang=${target.value}`);
  }
});
