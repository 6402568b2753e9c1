import "./cells.js";
import "./download.js";
import "./ends/grab.js";
import "./keys.js";
import "./menus.js";
import "./overview.js";
import "./pointing/events.js";
import "./run-form.js";
import "./shape-fields.js";
import "./share.js";
import "./table.js";
import "./weight.js";
import { on } from "./dom.js";
import { autoplay } from "./navigation.js";
import { failureOf, report } from "./notice.js";
import { openPlayer } from "./player.js";

// A drawn maze makes a long address, and the server has room for it only once in a request.
on(document, "htmx:configRequest", ({ headers }) => delete headers["HX-Current-URL"]);

// htmx says nothing when a request fails.
for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  on(document, failure, ({ xhr, elt }) => {
    if (elt.isConnected) {
      report(failureOf(xhr), () => (elt instanceof HTMLFormElement ? elt.requestSubmit() : elt.click()));
    }
  });
}

// htmx sets itself up when the document is ready, and a step can be asked for only after that.
on(document, "DOMContentLoaded", openPlayer);
on(document, "DOMContentLoaded", autoplay);
