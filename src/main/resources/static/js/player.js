// Joins the transport's controls to stepping and playing. It knows nothing of any algorithm.
import { withView, writeAddress } from "./address.js";
import { around, find, on } from "./dom.js";
import { Playback } from "./playback.js";
import { Screen } from "./screen.js";
import { Stepper } from "./stepper.js";

/** At the automatic speed a run takes this long. */
const AUTO_SECONDS = 15;
const LOOP_PAUSE_MS = 1200;

/** @type {Player | undefined} */
let current;

/** The page's player, if it has one. */
export function player() {
  return current;
}

/** Lets go of the last player, and takes charge of the one that is on the page now. */
export function openPlayer() {
  current?.close();
  const root = document.querySelector("#player");
  current = root instanceof HTMLElement ? new Player(root) : undefined;
  document.dispatchEvent(new CustomEvent("clew:player"));
  // Only now has the page said what it adds to each request.
  if (current && !current.playing && !current.stepper.busy) {
    current.stepper.neighbours.start([]);
  }
}

class Player {
  #closed = new AbortController();
  #playing = false;
  /** @type {Playback | undefined} */
  #playback;
  #loopTimer = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    const { signal } = this.#closed;
    this.screen = new Screen(root);
    this.stepper = new Stepper(this.screen, signal, () => this.#settle());
    this.playButton = find("#play", HTMLElement, root);
    this.loopButton = find("#loop", HTMLElement, root);
    this.scrubber = find("#scrubber", HTMLInputElement, root);
    this.speed = find("#speed", HTMLSelectElement, root);
    this.caption = find("#caption", HTMLElement, root);

    this.screen.transport.addEventListener("submit", (event) => {
      event.preventDefault();
      const button = event.submitter;
      if (button instanceof HTMLButtonElement && button.name === "jump") {
        this.go(button.value);
      } else if (button instanceof HTMLButtonElement && button.name === "tab") {
        this.showTab(button.value);
      } else if (button instanceof HTMLButtonElement && button.closest("#layers")) {
        this.screen.layers.press(button);
        this.refresh();
      }
    });
    this.screen.panels?.card.addEventListener("click", (event) => {
      if (around(event, "button")) {
        this.screen.panels?.toggle();
        this.#restart();
      }
    });
    this.playButton.addEventListener("click", () => this.toggle());
    this.loopButton.addEventListener("click", () => {
      this.loopButton.setAttribute("aria-pressed", String(!this.#looping));
    });
    this.scrubber.addEventListener("input", () => {
      this.#placeScrubber(Number(this.scrubber.value));
      this.go(Number(this.scrubber.value));
    });
    this.speed.addEventListener("change", () => this.#restart());
    on(root, "htmx:afterSettle", ({ elt }) => {
      if (elt.id === "listing") {
        this.screen.highlight();
        this.#publishView();
      }
    });
    on(root, "clew:frame", () => this.#shown());
    this.#shown();
  }

  get playing() {
    return this.#playing;
  }

  get #looping() {
    return this.loopButton.getAttribute("aria-pressed") === "true";
  }

  /** In steps a second. */
  get #pace() {
    return Number(this.speed.value) || Math.max(1, (this.screen.total - 1) / AUTO_SECONDS);
  }

  /**
   * Stepping pauses play.
   * @param {import("./stepper.js").Move} move
   */
  go(move) {
    this.#setPlaying(false);
    this.stepper.go(move);
  }

  toggle() {
    if (this.#playing) {
      this.pause();
    } else {
      this.play();
    }
  }

  pause() {
    if (this.#playing) {
      this.#setPlaying(false);
      // Asking for the step on screen tells the session where play stopped, has its caption read out, and brings its
      // neighbours.
      this.stepper.go();
    }
  }

  play() {
    this.#setPlaying(true);
    if (this.screen.step === this.screen.total && !this.stepper.busy) {
      this.stepper.go("first");
    }
    this.#settle();
  }

  /** @param {1 | -1} direction */
  changeSpeed(direction) {
    const speeds = [...this.speed.options].map((option) => Number(option.value)).filter(Boolean);
    const next = direction > 0 ? speeds.find((s) => s > this.#pace) : speeds.findLast((s) => s < this.#pace);
    if (next) {
      this.speed.value = String(next);
      this.#restart();
    }
  }

  /** @param {string} corner where a large maze's window should stay, or "" to follow the current cell */
  pinWindow(corner) {
    this.screen.pinned = corner;
    this.refresh();
  }

  /** @param {string} tab one that the run may not have */
  showTab(tab) {
    if (this.screen.side.choose(tab)) {
      this.screen.highlight();
      this.refresh();
    }
  }

  /** After a change to what is shown of a step. */
  refresh() {
    this.#publishView();
    this.#restart();
  }

  close() {
    this.#setPlaying(false);
    this.#closed.abort();
  }

  /** Drops the frames fetched ahead, which a new setting has outdated, and goes on from the step on screen. */
  #restart() {
    this.#setPlaying(this.#playing);
    this.stepper.go();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playback?.stop();
    this.#playback = undefined;
    clearTimeout(this.#loopTimer);
    if (playing === this.#playing) {
      return; // every press comes here, and the button need not be drawn again
    }
    this.#playing = playing;
    this.#namePlayButton();
    this.playButton.classList.toggle("playing", playing);
    // A screen reader could not keep up with play.
    this.caption.setAttribute("aria-live", playing ? "off" : "polite");
  }

  #namePlayButton() {
    const { step, total } = this.screen;
    const name = this.#playing ? "Pause" : step === total && total > 1 ? "Replay" : "Play";
    if (this.playButton.textContent !== name) {
      this.playButton.textContent = name;
    }
  }

  /** Play begins only when no step is on its way, since frames must follow the one on screen. */
  #settle() {
    if (this.stepper.busy) {
      return;
    }
    this.#placeScrubber(this.screen.step);
    if (this.#playing && !this.#playback) {
      if (this.screen.step === this.screen.total) {
        this.#setPlaying(false);
        return;
      }
      this.stepper.neighbours.drop();
      this.#playback = new Playback(this.screen, this.stepper.url, this.#pace, {
        ended: () => this.#ended(),
        failed: () => this.#setPlaying(false),
        retry: () => this.play(),
      });
    }
  }

  #ended() {
    if (this.#looping) {
      this.#loopTimer = setTimeout(() => this.play(), LOOP_PAUSE_MS);
    } else {
      this.pause();
    }
  }

  /** @param {number} step */
  #placeScrubber(step) {
    this.scrubber.value = String(step);
    this.scrubber.style.setProperty("--done", `${(100 * (step - 1)) / Math.max(1, this.screen.total - 1)}%`);
  }

  #shown() {
    if (!this.stepper.busy) {
      this.#placeScrubber(this.screen.step);
    }
    this.#namePlayButton();
    this.#publishView();
  }

  /** Brings the address bar up to date, and tells the scripts that keep links to what is shown. */
  #publishView() {
    const view = this.screen.view();
    writeAddress(withView(this.screen.transport.dataset.page ?? "", view));
    document.dispatchEvent(new CustomEvent("clew:view", { detail: view }));
  }
}
