// The first tab: the box, what was read from it, the samples and the rules.
import type { Found, Puzzle } from "#engine";
import { choices, fill, find, h, markChosen } from "../common/dom.js";
import type { Settings } from "../common/settings.js";
import { errorText } from "../i18n/errors.js";
import type { Lang } from "../i18n/lang.js";
import { noteText, PAGE_TEXT } from "../i18n/page.js";
import { PROBLEMS, SAMPLES } from "./samples.js";
import { isReading, type Workspace } from "./workspace.js";

const MOST_CHOICES = 60;

function describe(found: Found, lang: Lang): string {
  const text = PAGE_TEXT[lang];
  if (!isReading(found)) return text.unreadable;
  return `${text[found.puzzle]}, ${text.size(found.board.length, found.board[0]?.length ?? 0)}`;
}

function verdict(found: Found | undefined, lang: Lang): HTMLElement[] {
  if (!found) return [];
  if (!isReading(found)) return [h("p", { class: "bad", role: "alert" }, errorText(found, lang))];
  const notes = found.notes.map((note) => h("p", { class: "muted" }, noteText(note, lang)));
  return [h("p", {}, describe(found, lang)), ...notes];
}

/** Rebuilds a part only when what it shows has changed, so that the focus in it is not lost. */
function rebuilder(): (key: unknown[], build: () => void) => void {
  let last: unknown[] = [];
  return (key, build) => {
    if (key.some((part, index) => part !== last[index])) build();
    last = key;
  };
}

export function mountBoardPanel(workspace: Workspace, settings: Settings): void {
  const box = find<HTMLTextAreaElement>("#text");
  const [picker, outcome] = [h("div", { class: "stack tight" }), h("div")];
  const [whenPuzzleChanges, whenFoundChanges] = [rebuilder(), rebuilder()];
  const lastSeen: Partial<Record<Puzzle, string>> = {};
  let sample: { name: string; link?: string } | undefined;

  function showPuzzle(puzzle: Puzzle, lang: Lang): void {
    const text = PAGE_TEXT[lang];
    const buttons = SAMPLES[puzzle].map(([name, board]) => {
      const onclick = () => {
        workspace.visit(board());
        sample = { name, link: workspace.reading?.link };
        show();
        find("blockstep-player").scrollIntoView({ block: "nearest" });
      };
      return h("button", { type: "button", value: name, onclick }, text.sampleNames[name]);
    });
    fill(find("#samples"), ...buttons);
    const link = h(
      "a",
      { href: PROBLEMS[puzzle], target: "_blank", rel: "noopener" },
      text.problem,
    );
    fill(
      find("#rules"),
      h("h2", {}, text.rulesHeading),
      h("p", { class: "muted" }, text.rules[puzzle], " ", link),
    );
    markChosen(find("#puzzles"), puzzle);
  }

  function showPicker(found: Found[], lang: Lang): void {
    const prompt = PAGE_TEXT[lang].pick(found.length);
    const options = found
      .slice(0, MOST_CHOICES)
      .map((board, index): [string, string] => [
        `${index}`,
        `${index + 1}. ${describe(board, lang)}`,
      ]);
    const buttons = choices(prompt, options, undefined, (index) => workspace.pick(Number(index)));
    fill(
      picker,
      ...(found.length > 1 ? [h("p", {}, prompt), h("div", { class: "chips" }, buttons)] : []),
    );
  }

  function show(): void {
    const [{ reading, found, picked }, { lang }] = [workspace, settings];
    const [puzzle, chosen] = [
      reading?.puzzle ?? "friends4",
      picked === undefined ? undefined : found[picked],
    ];
    lastSeen[puzzle] = reading?.link;
    if (box.value !== workspace.text) box.value = workspace.text;
    box.rows = Math.min(Math.max(workspace.text.split("\n", 10).length, 5), 10);
    box.setAttribute("aria-invalid", `${chosen instanceof Error}`);
    whenPuzzleChanges([puzzle, lang], () => showPuzzle(puzzle, lang));
    whenFoundChanges([found, lang], () => showPicker(found, lang));
    markChosen(picker, `${picked}`);
    markChosen(find("#samples"), sample?.link === reading?.link ? sample?.name : undefined);
    fill(
      outcome,
      ...verdict(chosen, lang),
      !workspace.saved && h("p", { class: "muted" }, PAGE_TEXT[lang].unsaved),
    );
    find("#restore").hidden = !workspace.otherDraft;
  }

  find("#status").append(picker, outcome);
  box.addEventListener("input", () => workspace.type(box.value));
  find("#restore").addEventListener("click", () => {
    workspace.restore();
    box.focus();
  });
  find("#puzzles").addEventListener("click", ({ target }) => {
    const puzzle = target instanceof HTMLButtonElement && (target.value as Puzzle);
    if (puzzle && puzzle !== workspace.reading?.puzzle)
      workspace.visit(lastSeen[puzzle] ?? SAMPLES[puzzle][0]?.[1]() ?? "");
  });
  workspace.addEventListener("change", show);
  settings.addEventListener("language", show);
}
