// check.html. It hands what the person does to the state, and each change of that to the view.

import { type Puzzle, readPlain } from "#engine";
import { isSolution } from "../../checker/detect.js";
import { isReport } from "../../checker/harness-report.js";
import { isLanguageId, LANGUAGES, type LanguageId } from "../../checker/languages/index.js";
import { type SampleKind, sampleCode } from "../../checker/samples.js";
import { readView } from "../../src/js/link.js";
import { find, firstClickOnly } from "../common/dom.js";
import { engineReady } from "../common/engine-ready.js";
import { RecentList } from "../common/recent-list.js";
import { Settings } from "../common/settings.js";
import { browserStorages } from "../common/storage.js";
import { type Change, type SavedWork, WorkStore } from "../common/work.js";
import { definePlayer } from "../player/element.js";
import type { Reel } from "../replay/figures/film.js";
import { BoardForm } from "./board-form.js";
import { Editor } from "./editor.js";
import { openPost } from "./open-post.js";
import { OwnBoards } from "./own-boards.js";
import { FIGURE_BOARDS, isForFigures } from "./purpose.js";
import { ReportBox } from "./report-box.js";
import { ResultPanel } from "./result-panel.js";
import { chooseRoute } from "./routes-view.js";
import { check, warmUp } from "./session.js";
import { CheckerState } from "./state.js";
import { CheckerView } from "./view.js";

const SAMPLE_LANGUAGE: LanguageId = "javascript";

definePlayer();
const settings = new Settings();
const boards = new OwnBoards(browserStorages.shared);
const state = new CheckerState(new WorkStore("solution"), boards, check);
const editor = new Editor(find("#editor"), state.code, {
  // The editor cannot be reconfigured while it is reporting a change.
  onEdit: (change) => queueMicrotask(() => onEdit(change)),
  takes: takesReport,
});
const recent = new RecentList(find("#recent"), state.store, {
  onChoose: bringBack,
  onForget: render,
});
const boardForm = new BoardForm(boards);
const reportBox = new ReportBox(
  (report) => state.showReport(report),
  () => state.detected.puzzle,
);
const result = new ResultPanel(state, { editor, settings, reportBox, makeFigures, makePost });
const view = new CheckerView(state, { editor, recent, boardForm, result, onChoose });

function render(): void {
  view.render(settings.lang);
}

function onEdit(change: Change): void {
  forgetLink();
  reportBox.clear();
  state.edit(editor.code, change);
  const { language } = state.detected;
  if (change === "paste" && language) warmUp(language);
}

/** Once the person's own code is shown, a reload must not put a linked model over it. */
function forgetLink(): void {
  if (readView(location.hash).model !== undefined)
    history.replaceState(null, "", location.pathname + location.search);
}

/** The Java or C++ file's output, pasted over the code, must not replace it. */
function takesReport(pasted: string): boolean {
  const takes = isReport(pasted) && !isSolution(pasted);
  if (!takes) return false;
  // That route has the box, which says what is wrong with a report.
  chooseRoute("compiler");
  reportBox.read(pasted).then(() => state.checked ?? render());
  return true;
}

function bringBack(saved: SavedWork): void {
  forgetLink();
  state.bringBack(saved);
}

async function makeFigures(): Promise<void> {
  await engineReady();
  await state.run(readPlain(FIGURE_BOARDS[state.puzzle], state.puzzle));
  document.querySelector<HTMLElement>("#result :is(.post, .clip)")?.click();
}

function makePost(reel: Reel): void {
  openPost(reel, boards, settings, async (board) => {
    await state.run(board);
    document.querySelector<HTMLElement>("#result .post")?.click();
  });
}

/** A buggy sample is searched for its counterexample, and a model is watched on a board. */
async function showSample(kind: SampleKind, language: LanguageId): Promise<void> {
  if (!LANGUAGES[language].hasModels) return;
  const code = await sampleCode(kind, state.puzzle, language, settings.lang);
  state.showSample(kind, code);
  if (kind === "buggy") return state.run();
  if (isForFigures()) return makeFigures();
  const board = await boardForm.linkedOrExample();
  if (code !== state.code) return;
  if (state.runsHere) state.run(board);
  else render();
}

/** A sample follows the choice, where there is one for it. */
function onChoose(language: LanguageId, puzzle: Puzzle): void {
  if (language === state.language && puzzle === state.puzzle) return;
  state.choose(language, puzzle);
  if (state.sample) showSample(state.sample, language);
}

async function followLink(): Promise<void> {
  const { model } = readView(location.hash);
  const linked = await boardForm.openLink(model !== undefined);
  if (!linked) return;
  // The code knows its own puzzle better than a board that it was opened with.
  if (model !== undefined || !state.code.trim()) state.choose(state.language, linked);
  if (model === undefined) return;
  showSample("model", isLanguageId(model) && LANGUAGES[model].hasModels ? model : SAMPLE_LANGUAGE);
}

async function runAll(): Promise<void> {
  if (state.runsHere && (await boardForm.add())) await state.runAll();
}

function start(): void {
  state.start();
  warmUp(state.language);
  editor.focusAfter("answer = 0");
}

/** A quick check is over before the second click of a double click. */
function onFirstClick(selector: string, act: () => void): void {
  find(selector).addEventListener("click", firstClickOnly(act));
}

onFirstClick("#run", () => (isForFigures() ? makeFigures() : state.run()));
for (const selector of ["#run-all", "#add"]) onFirstClick(selector, runAll);
onFirstClick("#start", start);
onFirstClick("#sample", () => showSample(isForFigures() ? "model" : "buggy", state.language));
onFirstClick("#model", () => showSample("model", state.language));
addEventListener("keydown", ({ key, ctrlKey, metaKey, repeat }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && !repeat && !document.querySelector("dialog[open]"))
    runAll();
});
onFirstClick("#restore", () => state.hiddenCode && bringBack(state.hiddenCode));
// These stand at the foot of the screen, and would unfold out of sight.
for (const folded of [find("#rules"), find("#add-board")])
  find("summary", folded).addEventListener("click", () =>
    requestAnimationFrame(() => folded.scrollIntoView({ block: "nearest" })),
  );
state.addEventListener("change", render);
state.addEventListener("progress", () => result.showProgress());
settings.withLanguage(render);
engineReady();
followLink();
addEventListener("hashchange", render);
addEventListener("hashchange", followLink);
