// check.html.
import type { Puzzle } from "#engine";
import { detect, isSolution, type Language } from "../common/detect.js";
import { choices, fill, find, firstClickOnly, h } from "../common/dom.js";
import { loadEngine } from "../common/engine.js";
import { RecentList } from "../common/recent-list.js";
import { Settings, translate } from "../common/settings.js";
import { type Change, type Saved, WorkStore } from "../common/work.js";
import { CHECK_TEXT } from "../i18n/check.js";
import { definePlayer } from "../player/element.js";
import { PUZZLE_IDS } from "../puzzles/index.js";
import type { Subject } from "../replay/record.js";
import { BoardForm } from "./board-form.js";
import { Editor } from "./editor.js";
import type { Progress } from "./examine.js";
import { isReport } from "./harness/report.js";
import { casesView, harnessView } from "./offline-view.js";
import { ReportBox } from "./report-box.js";
import type { RunnableLanguage } from "./runtime.js";
import { BUGGY_SAMPLES } from "./samples.js";
import { check } from "./session.js";
import type { Played, Verdict } from "./verdict.js";
import { verdictView } from "./verdict-view.js";

definePlayer();
const settings = new Settings();
const store = new WorkStore("solution");
const editor = new Editor(find("#editor"), store.own?.text ?? "", { onEdit, takes: takesReport });
const recent = new RecentList(find("#recent"), store, {
  onChoose: bringBack,
  onForget: showButtons,
});
const boardForm = new BoardForm(run);
const reportBox = new ReportBox(showReport);
const result = find("#result");
const bar = h("progress", { "aria-labelledby": "doing" });
const doing = h("p", { id: "doing", class: "muted", "aria-live": "off" });

let detected = detect(editor.code);
let language: Language = detected.language ?? "python";
let puzzle: Puzzle = detected.puzzle ?? "friends4";
/** The last verdict, and the code that it belongs to. */
let checked: { code: string; verdict: Verdict | "stopped" } | undefined;
/** A sample is not the person's work until they change it. */
let showsSample = false;
let running: AbortController | undefined;
/** Aborts when what is in the result is replaced. */
let shown = new AbortController();

const runsHere = (name: Language): name is RunnableLanguage =>
  name === "python" || name === "javascript";

/** The person's code that a sample covers, or that was replaced. */
function hiddenCode(): Saved | undefined {
  const isWorthIt = (saved?: Saved) => saved?.text?.trim() && saved.text !== editor.code;
  return [showsSample ? store.own : undefined, store.displaced].find(isWorthIt);
}

function onEdit(change: Change): void {
  store.change({ text: editor.code }, showsSample && change === "edit" ? "replace" : change);
  showsSample = false;
  // The editor cannot be reconfigured while it is reporting a change.
  queueMicrotask(followCode);
}

function followCode(): void {
  const before = detected;
  detected = detect(editor.code);
  // What was chosen by hand holds until the code itself says something new.
  const newLanguage = (detected.language !== before.language && detected.language) || language;
  const newPuzzle = (detected.puzzle !== before.puzzle && detected.puzzle) || puzzle;
  if (newLanguage !== language || newPuzzle !== puzzle) choose(newLanguage, newPuzzle);
  abort();
  showButtons();
  showResult();
}

/** The Java or C++ file's output, pasted over the code, must not replace it. */
function takesReport(pasted: string): boolean {
  const takes = isReport(pasted) && !isSolution(pasted);
  if (takes) reportBox.read(pasted);
  return takes;
}

function showReport(report: Played): void {
  choose(language === "cpp" ? "cpp" : "java", report.subject.puzzle);
  finish(editor.code, report);
  result.firstElementChild?.scrollIntoView({ block: "nearest" });
}

function showCode(code: string): void {
  editor.code = code;
  detected = detect(code);
  choose(detected.language ?? language, detected.puzzle ?? puzzle);
}

function bringBack(saved: Saved): void {
  store.bringBack(saved);
  showsSample = false;
  showCode(saved.text ?? "");
}

/** A replay may hold a hundred megabytes, so the last one is freed at once. */
function keep(latest: typeof checked): void {
  const verdict = checked?.verdict;
  shown.abort();
  if (typeof verdict === "object" && verdict.state === "played") verdict.replay?.free();
  checked = latest;
}

function choose(newLanguage: Language, newPuzzle: Puzzle): void {
  const focused = document.activeElement?.closest<HTMLButtonElement>("#kinds button")?.value;
  abort();
  language = newLanguage;
  puzzle = newPuzzle;
  keep(undefined);
  showAll();
  if (focused) find(`#kinds [value=${focused}]`).focus();
}

/** No button moves while a check starts, or a double click would land on its neighbour. */
function showButtons(): void {
  const { lang } = settings;
  find("#run").hidden = !runsHere(language);
  find("#run").setAttribute("aria-disabled", `${running !== undefined}`);
  find("#stop").hidden = !running;
  find("#restore").hidden = !hiddenCode() || running !== undefined;
  find("#unsaved").hidden = store.isSaved;
  recent.show(CHECK_TEXT[lang].recent, { text: editor.code }, lang);
}

function showResult(): void {
  const { lang } = settings;
  shown.abort();
  shown = new AbortController();
  editor.markLines({});
  const isCurrent = checked?.code === editor.code;
  const verdict = checked ? (isCurrent ? checked.verdict : "changed") : "waiting";
  if (running) fill(result, h("div", { class: "waiting stack tight" }, doing, bar));
  else if (typeof verdict === "object") showVerdict(verdict);
  else if (runsHere(language))
    fill(result, h("p", { class: "waiting muted" }, CHECK_TEXT[lang][verdict]));
  else showCommands(language, shown.signal);
}

function showVerdict(verdict: Verdict): void {
  const context = { codeView: editor, language, isSample: showsSample, hasMainPage: true };
  const back = { type: "button", class: "button", onclick: () => choose(language, puzzle) };
  fill(
    result,
    ...verdictView(verdict, { ...context, settings, signal: shown.signal }),
    !runsHere(language) &&
      h("div", { class: "row" }, h("button", back, CHECK_TEXT[settings.lang].backToCommands)),
  );
}

async function showCommands(chosen: "java" | "cpp" | "other", signal: AbortSignal): Promise<void> {
  const { lang } = settings;
  await loadEngine();
  if (signal.aborted) return;
  const own = { puzzle, code: editor.code, reportBox: reportBox.element(lang) };
  fill(
    result,
    ...(chosen === "other"
      ? casesView(puzzle, lang)
      : harnessView({ ...own, language: chosen }, lang)),
  );
}

function showAll(): void {
  const text = CHECK_TEXT[settings.lang];
  const languages: [Language, string][] = [
    ["python", "Python"],
    ["javascript", "JavaScript"],
    ["java", "Java"],
    ["cpp", "C++"],
    ["other", text.other],
  ];
  const puzzles = PUZZLE_IDS.map((id): [Puzzle, string] => [id, text[id]]);
  document.title = text.title;
  translate(text);
  fill(
    find("#kinds"),
    choices(text.puzzle, puzzles, puzzle, (chosen) => choose(language, chosen)),
    choices(text.language, languages, language, (chosen) => choose(chosen, puzzle)),
  );
  boardForm.show(puzzle, runsHere(language), settings.lang);
  editor.configure(language, text.editor, text.placeholder);
  showButtons();
  showResult();
}

function onProgress({ state, tried = 0, share }: Progress): void {
  const text = CHECK_TEXT[settings.lang];
  doing.textContent = state === "trying" ? text.trying(tried) : text[state];
  if (share !== undefined) bar.value = share;
}

/** Searches for a counterexample or, given a board, runs the code on that. */
async function run(subject?: Subject): Promise<void> {
  if (!runsHere(language) || running) return;
  running = new AbortController();
  const { signal } = running;
  const { code } = editor;
  onProgress({ state: subject ? "recording" : "trying", share: 0 });
  showButtons();
  showResult();
  const verdict = await check({ code, puzzle, language, subject, signal, onProgress });
  if (!signal.aborted) finish(code, verdict);
}

function abort(): void {
  running?.abort();
  running = undefined;
}

function finish(code: string, verdict: Verdict | "stopped"): void {
  const wasStopped = document.activeElement === find("#stop");
  const isWaiting = document.activeElement?.matches("#actions button, #one-board button");
  abort();
  keep({ code, verdict });
  showButtons();
  showResult();
  const headlines = result.querySelectorAll("h2, .sentence, .waiting");
  find("#announcement").textContent = [...headlines]
    .map(({ textContent }) => textContent)
    .join(". ");
  if (!isWaiting) return;
  if (wasStopped) find("#run").focus({ preventScroll: true });
  result.firstElementChild?.scrollIntoView({ block: innerWidth > 820 ? "nearest" : "start" });
}

function trySample(): void {
  const canRunPython = language === "python" && location.protocol !== "file:";
  showsSample = true;
  showCode(BUGGY_SAMPLES[puzzle][canRunPython ? "python" : "javascript"]);
  run();
}

/** A quick check is over before the second click of a double click. */
function onFirstClick(selector: string, act: () => void): void {
  find(selector).addEventListener("click", firstClickOnly(act));
}

onFirstClick("#run", run);
onFirstClick("#sample", trySample);
onFirstClick("#stop", () => finish(editor.code, "stopped"));
onFirstClick("#restore", () => {
  const saved = hiddenCode();
  if (saved) bringBack(saved);
});
settings.withLanguage(showAll);
// The code knows its own puzzle better than a board that it was opened with.
boardForm.openLink().then((linked) => linked && !detected.puzzle && choose(language, linked));
