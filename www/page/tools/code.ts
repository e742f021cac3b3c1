// The board as a call to solution(), or as a test case for the judge.
import type { Puzzle, Sources } from "#engine";
import { choices, fill, h, muted, stacked } from "../../common/dom.js";
import { codeBox, copyButton } from "../../common/handover.js";
import { testCaseForm } from "../../common/test-case.js";
import { TOOLS_TEXT } from "../../i18n/tools.js";
import type { PageContext } from "../context.js";

let form: keyof Sources = "python";

export function codeTool(
  { engine, workspace, settings: { lang } }: PageContext,
  _: Puzzle,
  signal: AbortSignal,
): HTMLElement[] {
  const text = TOOLS_TEXT[lang];
  const names: Record<keyof Sources, string> = {
    python: "Python",
    java: "Java",
    cpp: "C++",
    javascript: "JavaScript",
    programmers: text.programmers,
  };
  const output = stacked();

  const stale = h("p", { class: "warning", role: "status" }, text.stale);

  function show(): void {
    stale.hidden = !workspace.isStale;
    const source = workspace.reading && engine.sources(workspace.reading)[form];
    if (typeof source === "string")
      fill(
        output,
        codeBox(names[form], source, 8),
        copyButton(lang, text.copy, () => source, "primary"),
      );
    else fill(output, muted(text.programmersHow), source && testCaseForm(source, lang));
  }

  const forms = choices(
    text.copyAs,
    Object.entries(names) as [keyof Sources, string][],
    form,
    (chosen) => {
      form = chosen;
      show();
    },
  );
  workspace.addEventListener("change", show, { signal });
  show();
  return [stale, h("div", { class: "chips" }, forms), output];
}
