// The dialog that exports a range of steps. Its form and its style sheet are those of the page that serves without scripts.
import { around, find, parse, queryOf } from "../dom.js";
import { save } from "../download.js";
import { report, request } from "../notice.js";
import { ExportError, fetchWithProgress } from "./progress.js";

/**
 * @param {string} url the address of the form's page
 * @param {HTMLElement} opener where the focus goes back to
 */
export async function openAnimation(url, opener) {
  const answer = await request(url, {});
  if (!answer.ok) {
    report(answer, () => void openAnimation(url, opener));
    return;
  }
  const page = parse(answer.body);
  if (!document.getElementById("animation-style")) {
    const style = document.head.appendChild(find("#animation-style", HTMLLinkElement, page));
    await new Promise((settle) => ["load", "error"].forEach((name) => style.addEventListener(name, settle)));
  }
  if (!document.getElementById("animation")) {
    new AnimationDialog(find("#animation-form", HTMLFormElement, page)).show(opener);
  }
}

class AnimationDialog {
  /** @type {AbortController | undefined} */
  #making;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.dialog = Object.assign(document.createElement("dialog"), { id: "animation" });
    this.from = find("[name=from]", HTMLInputElement, form);
    this.to = find("[name=to]", HTMLInputElement, form);
    this.download = find(".primary", HTMLButtonElement, form);
    this.leave = Object.assign(document.createElement("button"), { type: "button", textContent: "Close" });
    this.outcome = find("#animation-outcome", HTMLElement, form);

    find(".actions a", HTMLElement, form).replaceWith(this.leave);
    find(".animation-presets", HTMLElement, form).hidden = false;
    this.leave.addEventListener("click", () => (this.#making ? this.#making.abort() : this.dialog.close()));
    form.addEventListener("input", () => this.#plan());
    form.addEventListener("click", (event) => {
      const preset = around(event, "[data-from]");
      if (preset) {
        this.from.value = String(preset.dataset.from);
        this.to.value = String(preset.dataset.to);
        this.#plan();
      }
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#make();
    });
  }

  /** @param {HTMLElement} opener */
  show(opener) {
    this.dialog.setAttribute("aria-labelledby", "animation-title");
    this.dialog.addEventListener("close", () => {
      this.#making?.abort();
      this.dialog.remove();
      opener.focus();
    });
    document.body.appendChild(this.dialog).append(this.form);
    this.#plan();
    this.dialog.showModal();
  }

  get #format() {
    return find("[name=format]:checked", HTMLInputElement, this.form);
  }

  get #unit() {
    return this.#format.value === "pdf" ? "page" : "frame";
  }

  /** Says what the file will hold, by the same arithmetic as the server's StepRange. */
  #plan() {
    const span = this.to.valueAsNumber - this.from.valueAsNumber;
    this.to.setCustomValidity(span < 0 ? "The last step must not come before the first." : "");
    const every = Math.max(1, Math.ceil(span / (Number(this.#format.dataset.limit) - 1)));
    const count = Math.ceil(span / every) + 1;
    const plan = `${count} ${this.#unit}${count > 1 ? "s" : ""}, one for every ${every > 1 ? `${every.toLocaleString("en")} steps` : "step"}.`;
    find("#animation-plan", HTMLElement, this.form).textContent =
      this.from.validity.valid && this.to.validity.valid ? plan : `Choose steps from 1 to ${this.to.max}, in order.`;
    for (const part of this.form.querySelectorAll("[data-for-gif]")) {
      part.toggleAttribute("hidden", this.#unit === "page");
    }
    for (const preset of this.form.querySelectorAll("[data-from]")) {
      const chosen =
        preset.getAttribute("data-from") === this.from.value && preset.getAttribute("data-to") === this.to.value;
      preset.setAttribute("aria-pressed", String(chosen));
    }
    this.#say("");
  }

  async #make() {
    const url = `${this.form.action}?${queryOf(this.form)}`;
    const unit = this.#unit;
    const bar = find("progress", HTMLProgressElement, this.form);
    const count = find("#animation-count", HTMLElement, this.form);
    const making = new AbortController();
    bar.removeAttribute("value");
    count.textContent = "Waiting for the server…";
    this.#say("");
    this.#setMaking(making);
    try {
      const { file, warnings } = await fetchWithProgress(url, making.signal, (done, total) => {
        Object.assign(bar, { max: total, value: done });
        count.textContent = done < total ? `${done} of ${total} ${unit}s` : "Receiving the file…";
      });
      save(file);
      this.#say(`Saved ${file.name}, ${Math.ceil(file.size / 1024).toLocaleString("en")} KB. ${warnings}`);
    } catch (error) {
      if (making.signal.aborted) {
        this.#say("Cancelled. Nothing was saved.");
      } else {
        this.#say(error instanceof ExportError ? error.message : "Clew could not reach the server.", true);
      }
    } finally {
      this.#setMaking(undefined);
    }
  }

  /** @param {AbortController | undefined} making */
  #setMaking(making) {
    const busy = making !== undefined;
    this.#making = making;
    this.leave.textContent = busy ? "Cancel" : "Close";
    this.leave.focus();
    this.download.disabled = busy;
    find("fieldset", HTMLFieldSetElement, this.form).disabled = busy;
    find(".animation-progress", HTMLElement, this.form).hidden = !busy;
  }

  /** @param {string} text */
  #say(text, failed = false) {
    this.outcome.textContent = text;
    this.outcome.classList.toggle("failed", failed);
  }
}
