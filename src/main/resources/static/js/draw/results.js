// Asks the server about the drawing, one request at a time. An answer to anything but the latest question is dropped.
import { dismiss, report, request } from "../notice.js";

/**
 * @typedef {object} Result what clew.web.draw.DrawingResult holds
 * @property {string} maze
 * @property {string} rules
 * @property {string} playable
 * @property {string} kept
 * @property {string} unkept why the drawing has no address, or empty
 * @property {string} summary
 * @property {number[]} path
 * @property {number[]} visits
 * @property {Record<string, number | null>} figures
 */

export class Results {
  #url;
  #arrived;
  #wanted = { file: "", rules: "" };
  #asking = false;
  /** The id of the last drawing that was too large for a link, which the server may forget for the next. */
  #draft = "";
  /** @type {Set<string>} the ids of those that an address elsewhere may still name */
  #spokenFor = new Set();
  /** Whether the result on screen is of an older drawing. */
  stale = false;

  /**
   * @param {string} url
   * @param {(result: Result) => void} arrived
   */
  constructor(url, arrived) {
    this.#url = url;
    this.#arrived = arrived;
  }

  /**
   * @param {string} file the drawing, as a save file
   * @param {string} rules
   */
  want(file, rules) {
    if (file !== this.#wanted.file || rules !== this.#wanted.rules) {
      this.#wanted = { file, rules };
      this.stale = true;
      void this.ask();
    }
  }

  /** @param {string} [id] a kept drawing that must not be forgotten; by default the latest */
  spare(id = this.#draft) {
    this.#spokenFor.add(id);
  }

  async ask() {
    if (this.#asking) {
      return;
    }
    this.#asking = true;
    const asked = this.#wanted;
    const replaces = this.#spokenFor.has(this.#draft) ? "" : this.#draft;
    const answer = await request(`${this.#url}?${asked.rules}&replaces=${replaces}`, {
      method: "POST",
      body: asked.file,
    });
    this.#asking = false;
    /** @type {Result | undefined} */
    const result = answer.ok ? JSON.parse(answer.body) : undefined;
    // A drawing that fits in a link, or could not be kept, leaves the last draft to be replaced later.
    this.#draft = result?.kept || this.#draft;
    if (asked !== this.#wanted) {
      void this.ask();
    } else if (result) {
      dismiss();
      this.stale = false;
      this.#arrived(result);
    } else if (!answer.ok) {
      report(answer, () => void this.ask());
    }
  }
}
