// check.html.
import type { Puzzle } from "#engine";
import { choices, fill, find, h } from "../common/dom.js";
import { loadEngine } from "../common/engine.js";
import { Settings, translate } from "../common/settings.js";
import { recall, remember } from "../common/storage.js";
import { CHECK_TEXT } from "../i18n/check.js";
import { definePlayer } from "../player/element.js";
import { detect, type Language } from "./detect.js";
import { Editor } from "./editor.js";
import { casesView, harnessView } from "./offline-view.js";
import { BUGGY_SAMPLES } from "./samples.js";
import { check, type Progress, type Verdict } from "./session.js";
import { verdictView } from "./verdict-view.js";

definePlayer();
const settings = new Settings();
const editor = new Editor(find("#editor"), recall("code") ?? "", followCode);
const result = find("#result");
const bar = h("progress", { "aria-labelledby": "doing" });
const doing = h("p", { id: "doing", class: "muted", "aria-live": "off" });

let detected = detect(editor.code);
let language: Language = detected.language ?? "python";
let puzzle: Puzzle = detected.puzzle ?? "friends4";
let verdict: Verdict | "stopped" | undefined;
let running: AbortController | undefined;

const runsHere = (name: Language) => name === "python" || name === "javascript";
const isSample = (code: string) =>
  Object.values(BUGGY_SAMPLES).some((samples) => Object.values(samples).includes(code));
const hidesOwnCode = () => isSample(editor.code) && Boolean(recall("code")?.trim());

/** A sample is never saved, so the person's own code stays behind it. */
function followCode(): void {
  if (!isSample(editor.code)) remember("code", editor.code);
  const now = detect(editor.code);
  // What was chosen by hand holds until the code itself says something new.
  const changed = <Key extends keyof typeof now>(key: Key) =>
    now[key] !== detected[key] ? now[key] : undefined;
  const next = [changed("language") ?? language, changed("puzzle") ?? puzzle] as const;
  detected = now;
  // The editor cannot be reconfigured while it is reporting a change.
  queueMicrotask(() =>
    next[0] !== language || next[1] !== puzzle ? choose(...next) : showButtons(),
  );
}

function choose(newLanguage: Language, newPuzzle: Puzzle): void {
  const focused = document.activeElement?.closest<HTMLButtonElement>("#kinds button")?.value;
  stop();
  [language, puzzle, verdict] = [newLanguage, newPuzzle, undefined];
  showAll();
  if (focused) find(`#kinds [value=${focused}]`).focus();
}

function showButtons(): void {
  find("#run").hidden = !runsHere(language) || running !== undefined;
  find("#stop").hidden = !running;
  find("#sample").textContent = CHECK_TEXT[settings.lang][hidesOwnCode() ? "restore" : "sample"];
}

async function showResult(): Promise<void> {
  const { lang } = settings;
  if (runsHere(language)) {
    if (running) fill(result, h("div", { class: "waiting stack tight" }, doing, bar));
    else if (typeof verdict === "object") fill(result, ...verdictView(verdict, language, settings));
    else fill(result, h("p", { class: "waiting muted" }, CHECK_TEXT[lang][verdict ?? "waiting"]));
  } else {
    const chosen = language;
    await loadEngine();
    if (chosen === language)
      fill(
        result,
        ...(chosen === "other" ? casesView(puzzle, lang) : harnessView(chosen, puzzle, lang)),
      );
  }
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
  const puzzles: [Puzzle, string][] = [
    ["friends4", text.friends4],
    ["blockgame", text.blockgame],
  ];
  document.title = text.title;
  translate(text);
  fill(
    find("#kinds"),
    choices(text.puzzle, puzzles, puzzle, (chosen) => choose(language, chosen)),
    choices(text.language, languages, language, (chosen) => choose(chosen, puzzle)),
  );
  editor.configure(language, text.editor, text.placeholder);
  showButtons();
  showResult();
}

function onProgress({ state, tried, share }: Progress): void {
  const text = CHECK_TEXT[settings.lang];
  doing.textContent = state === "trying" ? text.trying(tried) : text[state];
  if (share !== undefined) bar.value = share;
}

async function run(): Promise<void> {
  if (!runsHere(language)) return;
  stop();
  running = new AbortController();
  const { signal } = running;
  onProgress({ state: "trying", tried: 0, share: 0 });
  showButtons();
  showResult();
  find("#stop").focus();
  const found = await check({ code: editor.code, puzzle, language, signal, onProgress });
  if (!signal.aborted) finish(found);
}

function finish(outcome: typeof verdict): void {
  const hadFocus = document.activeElement === find("#stop");
  [running, verdict] = [undefined, outcome];
  showButtons();
  showResult();
  if (hadFocus) find("#run").focus({ preventScroll: true });
  if (hadFocus)
    result.firstElementChild?.scrollIntoView({ block: innerWidth > 820 ? "nearest" : "start" });
}

function stop(): void {
  running?.abort();
  if (running) finish("stopped");
}

function swapSample(): void {
  const showsSample = !hidesOwnCode();
  editor.code = showsSample
    ? BUGGY_SAMPLES[puzzle][
        language === "python" && location.protocol !== "file:" ? "python" : "javascript"
      ]
    : (recall("code") ?? "");
  choose(detect(editor.code).language ?? language, detect(editor.code).puzzle ?? puzzle);
  if (showsSample) queueMicrotask(run);
}

find("#run").addEventListener("click", run);
find("#stop").addEventListener("click", stop);
find("#sample").addEventListener("click", swapSample);
settings.withLanguage(showAll);
