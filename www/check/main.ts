// check.html.

import { type Puzzle, readPlain } from "#engine";
import { detect, isSolution } from "../../checker/detect.js";
import type { Progress } from "../../checker/examine.js";
import { isReport, type Report } from "../../checker/harness-report.js";
import {
  isLanguageId,
  LANGUAGE_IDS,
  LANGUAGES,
  type LanguageId,
} from "../../checker/languages/index.js";
import { cleaned } from "../../checker/pasted-code.js";
import type { Cleanup } from "../../checker/protocol/problem.js";
import type { Repair } from "../../checker/protocol/repair.js";
import { PUZZLE_IDS } from "../../checker/protocol/signatures.js";
import type { Subject } from "../../checker/record.js";
import { type SampleKind, sampleCode } from "../../checker/samples.js";
import { answerOn, type Played, type Verdict } from "../../checker/verdict.js";
import { readView } from "../../src/js/link.js";
import { choices, fill, find, firstClickOnly } from "../common/dom.js";
import { engineReady } from "../common/engine-ready.js";
import { narrow } from "../common/narrow.js";
import { RecentList } from "../common/recent-list.js";
import { Settings, translate } from "../common/settings.js";
import { type Change, type SavedWork, WorkStore } from "../common/work.js";
import { CHECK_TEXT } from "../i18n/check.js";
import { definePlayer } from "../player/element.js";
import { BoardForm } from "./board-form.js";
import { Editor } from "./editor.js";
import { Repairing } from "./repairing.js";
import { ReportBox } from "./report-box.js";
import { ResultPanel } from "./result-panel.js";
import { canLoad, check, warmUp } from "./session.js";

/** What is chosen where neither the code nor the person has said. */
const FIRST_LANGUAGE: LanguageId = "python";
const SAMPLE_LANGUAGE: LanguageId = "javascript";
const HARNESS_LANGUAGE: LanguageId = "java";
/** Small enough for a phone. They have overlaps, long falls, a freed piece and one that never goes. */
const FIGURE_BOARDS: Record<Puzzle, string> = {
  friends4: "CCBDE/AAADE/AAABF/CCBBF",
  blockgame: "....../...3../.2.333/.222../1..444/111.4.",
};

definePlayer();
const settings = new Settings();
const store = new WorkStore("solution");
const editor = new Editor(find("#editor"), store.own?.text ?? "", { onEdit, takes: takesReport });
const recent = new RecentList(find("#recent"), store, {
  onChoose: bringBack,
  onForget: showButtons,
});
const boardForm = new BoardForm(run, () => sample === "model");
const reportBox = new ReportBox(showReport, () => detected.puzzle);
const result = new ResultPanel(editor, settings, reportBox);

let detected = detect(cleaned(editor.code).code);
let language: LanguageId = detected.language ?? FIRST_LANGUAGE;
let puzzle: Puzzle = detected.puzzle ?? "friends4";
/** A sample is not the person's work until they change it. */
let sample: SampleKind | undefined;
let running: AbortController | undefined;
/** The smallest failure that the running check has found. */
let soFar: Played | undefined;
/** The code before and after the last repair that was applied. */
let repaired: { before: string; after: string } | undefined;

/** The same page, for someone who has come for figures and not for a verdict. */
const isForFigures = () => readView(location.hash).figures !== undefined;
const runsHere = () => LANGUAGES[language].inPage !== undefined;

/** The person's code that a sample covers, as it was or edited. Other code is among the recent. */
function hiddenCode(): SavedWork | undefined {
  const isWorthIt = (saved?: SavedWork) => saved?.text?.trim() && saved.text !== editor.code;
  return [sample ? store.own : undefined, store.displaced].find(isWorthIt);
}

function onEdit(change: Change): void {
  const editsSample = sample && change === "edit";
  store.change({ text: editor.code }, editsSample ? "replace" : change);
  if (change !== "edit") store.dropDisplaced();
  sample = undefined;
  forgetLink();
  // The editor cannot be reconfigured while it is reporting a change.
  queueMicrotask(() => {
    followCode();
    if (change === "paste" && detected.language) warmUp(detected.language);
  });
}

/** Once the person's own code is shown, a reload must not put a linked model over it. */
function forgetLink(): void {
  if (readView(location.hash).model !== undefined)
    history.replaceState(null, "", location.pathname + location.search);
}

function followCode(): void {
  reportBox.clear();
  const before = detected;
  detected = detect(cleaned(editor.code).code);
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

function showReport(report: Report): void {
  choose(
    LANGUAGES[language].hasHarness ? language : HARNESS_LANGUAGE,
    report.state === "played" ? report.subject.puzzle : puzzle,
  );
  finish(editor.code, report);
  result.scrollIntoView("nearest");
}

function showCode(code: string): void {
  editor.code = code;
  detected = detect(cleaned(code).code);
  choose(detected.language ?? language, detected.puzzle ?? puzzle);
}

function bringBack(saved: SavedWork): void {
  store.bringBack(saved);
  store.dropDisplaced();
  forgetLink();
  sample = undefined;
  showCode(saved.text ?? "");
}

function choose(newLanguage: LanguageId, newPuzzle: Puzzle): void {
  abort();
  language = newLanguage;
  puzzle = newPuzzle;
  result.keep(undefined);
  showAll();
}

/** No button moves while a check starts, or a double click would land on its neighbour. */
function showButtons(): void {
  const { lang } = settings;
  find("#run").hidden = !runsHere();
  find("#run").setAttribute("aria-disabled", `${running !== undefined}`);
  for (const id of ["#sample", "#model"]) find(id).hidden = !LANGUAGES[language].hasModels;
  find("#sample").hidden ||= isForFigures();
  find("#stop").hidden = !running;
  find("#restore").hidden = !hiddenCode();
  find("#unsaved").hidden = store.isSaved;
  recent.show(CHECK_TEXT[lang].recent, { text: editor.code }, lang);
}

function showResult(): void {
  const modelBoard = sample === "model" ? boardForm.chosen?.link : undefined;
  result.show({
    language,
    puzzle,
    isRunning: running !== undefined,
    isSample: sample !== undefined,
    isForFigures: isForFigures(),
    replayBoard: isForFigures() ? FIGURE_BOARDS[puzzle] : modelBoard,
    undoRepair: repaired?.after === editor.code ? undoRepair : undefined,
    makeFigures: runsHere() ? makeFigures : undefined,
  });
}

function showPurpose(): void {
  const text = CHECK_TEXT[settings.lang];
  const isFigures = isForFigures();
  find("h1").textContent = isFigures ? text.figuresHeading : text.heading;
  find(".intro p").textContent = runsHere() ? text.intro : text.introElsewhere;
  find("#run").textContent = isFigures ? text.makeFigures : text.run;
  find(isFigures ? "#to-figures" : "#checker").setAttribute("aria-current", "page");
  find(isFigures ? "#checker" : "#to-figures").removeAttribute("aria-current");
}

function showAll(): void {
  const text = CHECK_TEXT[settings.lang];
  const languages = LANGUAGE_IDS.map((id): [LanguageId, string] => [
    id,
    LANGUAGES[id].name || text.other,
  ]);
  const puzzles = PUZZLE_IDS.map((id): [Puzzle, string] => [id, text[id]]);
  document.title = text.title;
  translate(text);
  showPurpose();
  fill(
    find("#kinds"),
    choices(text.puzzle, puzzles, puzzle, (chosen) => chooseByHand(language, chosen)),
    choices(text.language, languages, language, (chosen) => chooseByHand(chosen, puzzle)),
  );
  boardForm.show(puzzle, runsHere(), settings.lang);
  editor.configure(language, text.editor, text.placeholder);
  showButtons();
  showResult();
}

/** A change of ours to the code. What the person had stays among the recent. */
function rewrite(code: string): void {
  editor.code = code;
  if (sample) return;
  store.change({ text: code }, "adjust");
  store.dropDisplaced();
}

function checkAs(code: string): void {
  abort();
  rewrite(code);
  find("#run").focus({ preventScroll: true });
  run();
}

function applyRepair({ code }: Repair): void {
  repaired = { before: editor.code, after: code };
  checkAs(code);
}

function undoRepair(): void {
  if (repaired) checkAs(repaired.before);
}

/** Searches for a counterexample or, given a board, runs the code on that. */
async function run(subject?: Subject): Promise<void> {
  if (!runsHere() || running) return;
  running = new AbortController();
  const { signal } = running;
  const { code, cleanups } = cleaned(editor.code);
  if (cleanups.length > 0) rewrite(code);
  const onProgress = (progress: Progress) => result.showProgress(progress);
  onProgress({ state: subject ? "recording" : "trying", share: 0 });
  showButtons();
  showResult();
  await engineReady();
  const onFailure = (failure: Played) => {
    soFar = failure;
  };
  const verdict = await check({ code, puzzle, language, subject, signal, onProgress, onFailure });
  if (!signal.aborted) finish(code, verdict, cleanups);
}

async function makeFigures(): Promise<void> {
  await engineReady();
  await run(readPlain(FIGURE_BOARDS[puzzle], puzzle));
  document.querySelector<HTMLElement>("#result .clip")?.click();
}

function abort(): void {
  running?.abort();
  running = undefined;
  soFar = undefined;
}

const isWrong = (verdict: Verdict | "stopped"): verdict is Played =>
  verdict !== "stopped" &&
  verdict.state === "played" &&
  verdict.outcome.number !== answerOn(verdict.subject);

function finish(code: string, verdict: Verdict | "stopped", cleanups?: Cleanup[]): void {
  const wasStopped = document.activeElement === find("#stop");
  const isWaiting = document.activeElement?.matches("#actions button, #one-board button");
  const isUnfinished = verdict === soFar;
  abort();
  const repairing =
    runsHere() && isWrong(verdict) && !isUnfinished
      ? new Repairing(verdict, language, editor, applyRepair)
      : undefined;
  result.keep({ code, verdict, cleanups, repairing });
  showButtons();
  showResult();
  result.announce();
  if (!isWaiting) return;
  if (wasStopped) find("#run").focus({ preventScroll: true });
  result.scrollIntoView(narrow.matches ? "start" : "nearest");
}

/** A buggy sample is searched for its counterexample, and a model is watched on a board. */
async function showSample(kind: SampleKind, wanted = language): Promise<void> {
  if (!LANGUAGES[wanted].hasModels) return;
  const code = await sampleCode(kind, puzzle, wanted, settings.lang);
  sample = kind;
  showCode(code);
  if (kind === "buggy") return run();
  if (isForFigures()) return makeFigures();
  const board = await boardForm.chosenOrExample();
  if (code !== editor.code) return;
  if (runsHere()) run(board);
  else showResult();
}

/** A sample is there to be seen running, so it comes in a language that can load. */
function trySample(kind: SampleKind): void {
  showSample(kind, canLoad(language) ? language : SAMPLE_LANGUAGE);
}

/** A sample follows the choice, where there is one for it. */
function chooseByHand(newLanguage: LanguageId, newPuzzle: Puzzle): void {
  if (newLanguage === language && newPuzzle === puzzle) return;
  const focused = document.activeElement?.closest<HTMLButtonElement>("#kinds button")?.value;
  choose(newLanguage, newPuzzle);
  if (sample) showSample(sample);
  if (focused) find(`#kinds [value=${focused}]`).focus();
}

async function followLink(): Promise<void> {
  const { model } = readView(location.hash);
  const linked = await boardForm.openLink(model !== undefined);
  if (!linked) return;
  // The code knows its own puzzle better than a board that it was opened with.
  if (model !== undefined || !editor.code.trim()) choose(language, linked);
  if (model === undefined) return;
  showSample("model", isLanguageId(model) && LANGUAGES[model].hasModels ? model : SAMPLE_LANGUAGE);
}

/** A quick check is over before the second click of a double click. */
function onFirstClick(selector: string, act: () => void): void {
  find(selector).addEventListener("click", firstClickOnly(act));
}

onFirstClick("#run", () => (isForFigures() ? makeFigures() : run()));
onFirstClick("#sample", () => trySample("buggy"));
onFirstClick("#model", () => trySample("model"));
onFirstClick("#stop", () => finish(editor.code, soFar ?? "stopped"));
onFirstClick("#restore", () => {
  const saved = hiddenCode();
  if (saved) bringBack(saved);
});
settings.withLanguage(showAll);
engineReady();
followLink();
addEventListener("hashchange", showAll);
addEventListener("hashchange", followLink);
