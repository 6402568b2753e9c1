// A page can be used before its scripts arrive, when nothing listens to its fields yet.

/** @typedef {HTMLSelectElement | HTMLInputElement} Field */

/**
 * What the server put in a field.
 * @param {Field} field
 * @returns {string | boolean}
 */
export function firstChoice(field) {
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options];
    return (options.find((option) => option.defaultSelected) ?? options.find((o) => !o.disabled))?.value ?? "";
  }
  return field.type === "checkbox" ? field.defaultChecked : field.defaultValue;
}

/** @param {Field} field */
function wasChanged(field) {
  if (field instanceof HTMLSelectElement) {
    return field.value !== firstChoice(field);
  }
  if (field.type === "checkbox") {
    return field.checked !== field.defaultChecked;
  }
  // A copy that is reset has the value as the browser first showed it: a slider's is rounded to its steps.
  const untouched = /** @type {HTMLInputElement} */ (field.cloneNode());
  untouched.value = field.defaultValue;
  // A field that is still being typed in will announce its own change.
  const typing = field.type === "text" && field === document.activeElement;
  return field.value !== untouched.value && !typing;
}

/**
 * Once the page is ready, sends the events that it missed from these fields.
 * @param {string} selector
 */
export function announceEarlyChoices(selector) {
  const announce = () => {
    const fields = [...document.querySelectorAll(selector)].filter(
      (field) => field instanceof HTMLSelectElement || field instanceof HTMLInputElement,
    );
    for (const field of fields.filter(wasChanged)) {
      ["input", "change"].forEach((name) => field.dispatchEvent(new Event(name, { bubbles: true })));
    }
  };
  document.addEventListener("clew:player", announce, { once: true });
}
