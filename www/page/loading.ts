// Until the engine has arrived, the page says so, and only the box works.
import { find } from "../common/dom.js";
import type { Change } from "../common/work.js";
import type { Workspace } from "./workspace.js";

/** Returns what to call once the page works. */
export function showLoading(workspace: Workspace): () => void {
  const box = find<HTMLTextAreaElement>("#text");
  let hasTyped = false;
  const keep = (change: Change) => {
    hasTyped = true;
    workspace.keepUnread(box.value, change);
  };
  const onInput = (event: Event) =>
    keep((event as InputEvent).inputType === "insertFromPaste" ? "paste" : "edit");
  // Even this script may have come after the first keys.
  if (box.value) keep("paste");
  box.addEventListener("input", onInput);
  return () => {
    box.removeEventListener("input", onInput);
    document.body.classList.remove("loading");
    for (const control of document.querySelectorAll("[data-needs-engine]"))
      control.removeAttribute("disabled");
    if (document.activeElement !== box) return;
    // Someone who was about to paste into an empty box must not paste after the example.
    if (!hasTyped) box.select();
    else if (workspace.isStale) find("#status").scrollIntoView({ block: "nearest" });
  };
}
