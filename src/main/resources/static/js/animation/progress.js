// Fetches a file whose answer begins with lines of progress: "3/120" and so on, and then "done" or "failed: REASON".
import { fileOf } from "../download.js";
import { problemOf } from "../notice.js";

/** @typedef {ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>} Reader */

const LINE_FEED = 10;

/** A failure whose message is written for the user. */
export class ExportError extends Error {}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} onProgress
 * @returns {Promise<{ file: File, warnings: string }>}
 */
export async function fetchWithProgress(url, signal, onProgress) {
  const response = await fetchInTurn(`${url}&progress=true`, signal);
  if (!response.ok || !response.body) {
    const problem = problemOf({ status: response.status, body: await response.text(), retryAfter: null });
    throw new ExportError(problem || `The server answered with error ${response.status}.`);
  }
  const reader = /** @type {Reader} */ (response.body.getReader());
  const parts = [await readProgress(reader, onProgress)];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
  }
  const file = fileOf(parts, response.headers);
  if (file.size === 0) {
    throw new ExportError("The server had no room for this file. Try again, or choose fewer steps.");
  }
  return { file, warnings: decodeURIComponent(response.headers.get("Clew-Warnings") ?? "") };
}

/**
 * Asks a busy server again after the wait that it names, until the user cancels.
 * @param {string} url
 * @param {AbortSignal} signal
 * @returns {Promise<Response>}
 */
async function fetchInTurn(url, signal) {
  const response = await fetch(url, { signal });
  const wait = response.status === 503 ? Number(response.headers.get("Retry-After")) : 0;
  if (!wait) {
    return response;
  }
  await new Promise((resume) => {
    setTimeout(resume, wait * 1000);
    signal.addEventListener("abort", resume);
  });
  return fetchInTurn(url, signal);
}

/**
 * Reads up to the line "done", and returns what arrived after it.
 * @param {Reader} reader
 * @param {(done: number, total: number) => void} onProgress
 */
async function readProgress(reader, onProgress) {
  const decoder = new TextDecoder();
  let line = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    let rest = part.value;
    for (let end = rest.indexOf(LINE_FEED); end >= 0; end = rest.indexOf(LINE_FEED)) {
      line += decoder.decode(rest.subarray(0, end));
      rest = rest.subarray(end + 1);
      if (line === "done") {
        return rest;
      }
      const counts = /^(\d+)\/(\d+)$/.exec(line);
      if (!counts) {
        throw new ExportError(/^failed: (.+)/.exec(line)?.[1] ?? "The server could not finish the file.");
      }
      onProgress(Number(counts[1]), Number(counts[2]));
      line = "";
    }
    line += decoder.decode(rest, { stream: true });
  }
  throw new ExportError("The server could not finish the file.");
}
