// Fetches a file before saving it. A download that is left to the browser fails without a word on the page.
import { around } from "./dom.js";
import { dismiss, report, requestAs, tell } from "./notice.js";

/** Safari asks before it saves a file, and reads it only after the answer. */
const KEEP_MS = 10 * 60_000;

/**
 * Fetches an exported file, and tells the user if it failed or lacks something that was asked for.
 * @param {string} url
 * @param {() => void} again
 * @returns {Promise<File | undefined>}
 */
export async function fetchFile(url, again) {
  dismiss();
  // A browser keeps a large blob on disk, so size is no obstacle.
  const answer = await requestAs(url, {}, (response) => response.blob());
  if (!answer.ok) {
    report(answer, again);
    return undefined;
  }
  const warnings = answer.headers.get("Clew-Warnings");
  if (warnings) {
    tell(decodeURIComponent(warnings));
  }
  return fileOf([answer.body], answer.headers);
}

/**
 * A file under the name that its answer gives it.
 * @param {BlobPart[]} parts
 * @param {Headers} headers
 */
export function fileOf(parts, headers) {
  const name = /filename="([^"]+)"/.exec(headers.get("Content-Disposition") ?? "")?.[1] ?? "maze";
  // Given the file's own type, some browsers add an ending to its name, or show it in place of the page.
  return new File(parts, name, { type: "application/octet-stream" });
}

/** @param {string} url */
export async function download(url) {
  const file = await fetchFile(url, () => void download(url));
  if (file) {
    save(file);
  }
}

/** @param {File} file */
export function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

document.addEventListener("click", (event) => {
  const link = around(event, "a[download]");
  if (link instanceof HTMLAnchorElement && !event.defaultPrevented) {
    event.preventDefault();
    void download(link.href);
  }
});
