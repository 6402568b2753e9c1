// Keeps links on what is shown, fills the Share dialog, and copies links.
import { pageAddress, publicAddress, withView } from "./address.js";
import { copy } from "./clipboard.js";
import { around, find, on } from "./dom.js";
import { player } from "./player.js";

/** @param {import("./address.js").View} view */
function follow(view) {
  for (const link of document.querySelectorAll("a[data-follows-step], #share-predict")) {
    if (link instanceof HTMLAnchorElement) {
      // Homework starts at the beginning, but in the language that the class reads.
      link.search = withView(link.search.slice(1), "followsStep" in link.dataset ? view : { lang: view.lang });
    }
  }
}

function fill() {
  player()?.pause();
  const frame = document.createElement("iframe");
  const source = publicAddress(find("#share-preview", HTMLAnchorElement).href);
  Object.assign(frame, { src: source, title: document.title, width: "900", height: "560" });
  find("#share-link", HTMLInputElement).value = publicAddress(pageAddress());
  find("#share-embed", HTMLTextAreaElement).value = frame.outerHTML.replace(">", ' style="max-width:100%;border:0">');
}

/** @param {HTMLElement} button one that copies the page's address, or the link or field that it names */
function textToCopy(button) {
  const field = document.getElementById(button.dataset.copyField ?? "");
  if (field instanceof HTMLTextAreaElement) {
    return field.value;
  }
  return publicAddress(field instanceof HTMLAnchorElement ? field.href : pageAddress());
}

on(document, "clew:view", follow);

document.addEventListener("click", (event) => {
  if (around(event, "[data-opens=share]")) {
    fill();
  }
  const copier = around(event, "[data-copy-link], [data-copy-field]");
  if (copier) {
    void copy(textToCopy(copier), copier);
  }
  if (event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement) {
    if (around(event, "#share")) {
      event.target.select();
    }
  }
});
