// A check's result. Whatever came from the pasted code is shown as text.

import { type Linked, type Replay, sources } from "#engine";
import type { LanguageId } from "../../checker/languages/index.js";
import { LANGUAGES } from "../../checker/languages/index.js";
import type { Cleanup } from "../../checker/protocol/problem.js";
import type { Subject } from "../../checker/record.js";
import {
  detailOf,
  type Findings,
  findingsOf,
  type Played,
  type Verdict,
} from "../../checker/verdict.js";
import { noteText } from "../../src/js/i18n/reader.js";
import { writeFragment } from "../../src/js/link.js";
import { button, folded, h, inRow, muted, stacked, withCode } from "../common/dom.js";
import { copyButton } from "../common/handover.js";
import type { Settings } from "../common/settings.js";
import { testCaseForm } from "../common/test-case.js";
import { CHECK_TEXT } from "../i18n/check.js";
import { REPLAY_TEXT } from "../i18n/replay.js";
import { applyAttributes } from "../player/attributes.js";
import { BoardView } from "../replay/board-view.js";
import type { CodeView } from "../replay/code-view.js";
import { figureBar, type Surroundings } from "../replay/figures/bar.js";
import { ReplayViewer } from "../replay/viewer.js";
import { ownMachineView } from "./command-view.js";

type Parts = (HTMLElement | false | "" | undefined)[];

export interface Context {
  codeView: CodeView;
  language: LanguageId;
  isSample?: boolean;
  cleanups?: Cleanup[];
  /** Runs code that has passed on a small board, for figures. */
  makeFigures?(): void;
  makePost?: Surroundings["makePost"];
  /** The search for a repair. */
  repairs?: HTMLElement;
  /** The verdict again, once a repair has found its line. */
  mended?: Promise<Played>;
  /** Whether the main page is beside this one. A saved replay is on its own. */
  hasMainPage: boolean;
  /** The whole verdict as one HTML file. */
  savedHtml?(): Promise<string>;
  settings: Settings;
  /** Aborts when the verdict leaves the screen. */
  signal: AbortSignal;
}

/** A replay is drawn afresh in another language, and must stay where it was. */
const lastSteps = new WeakMap<Replay, number>();

const output = (text: string) => h("pre", { class: "code", tabindex: 0 }, text);
const titled = (title: string, text?: string) =>
  text && h("div", {}, h("h3", {}, title), output(text));
const entry = (name: string, value: string, style = "") =>
  h(
    "div",
    { class: value.length > 6 ? "long" : undefined },
    h("dt", { class: "muted" }, name),
    h("dd", { class: style }, value),
  );

export function verdictView(verdict: Verdict, context: Context): Parts {
  const { version } = verdict;
  const { cleanups = [], settings } = context;
  const text = CHECK_TEXT[settings.lang];
  return [
    ...bodyOf(verdict, context),
    ...cleanups.map((cleanup) => muted(text.cleanups[cleanup])),
    version && muted(text.ranOn(version)),
  ];
}

function bodyOf(verdict: Verdict, context: Context): Parts {
  const text = CHECK_TEXT[context.settings.lang];
  if (verdict.state === "passed") {
    return [
      h("h2", { class: "good" }, text.passed(verdict.tried)),
      muted(text.noProof),
      context.makeFigures && inRow(button(text.makeFigures, context.makeFigures)),
    ];
  }
  if (verdict.state === "played") return playedView(verdict, context);
  const { problem, blemish } = verdict;
  const line = verdict.run?.line;
  const detail = detailOf(verdict, context.settings.lang);
  context.codeView.markLines({ crashed: line });
  const isUnplaced = line && !detail.includes(LANGUAGES[context.language].file);
  return [
    h("h2", { class: "bad" }, text.problems[problem]),
    blemish && h("p", { class: "notice" }, text.blemishes[blemish]),
    (problem === "library" || problem === "stack") &&
      stacked(...ownMachineView(context.language, context.settings.lang)),
    detail && output(isUnplaced ? `${text.line(line)}: ${detail}` : detail),
  ];
}

/** Cells are named as the replay's rulers have them. */
const ownFindings = (played: Played, { settings }: Context) =>
  findingsOf(played, settings.lang, played.replay?.summary().board ?? undefined);

function playedView(played: Played, context: Context): Parts {
  const { subject, outcome } = played;
  const { language, settings } = context;
  const { lang } = settings;
  const text = CHECK_TEXT[lang];
  const findings = ownFindings(played, context);
  const { hasFault, heading, answer, hints } = findings;
  const viewer = replayView(played, findings, context);
  const said = hints[0]?.message ?? (viewer && REPLAY_TEXT[lang].noDivergence(answer));
  const player = playerOf(subject, settings);
  const href = `index.html${writeFragment({ board: subject.link })}`;
  const { programmers, ...calls } = sources(subject);
  const call = (calls as Partial<Record<LanguageId, string>>)[language];
  return [
    h("h2", { class: hasFault ? "bad" : "good" }, heading),
    h(
      "div",
      { class: "summary" },
      hasFault && viewer && inputView(subject, context),
      hasFault && answersView(findings, context),
      viewer?.explanation?.sentence ?? (said && h("p", { class: "sentence" }, ...withCode(said))),
    ),
    ...(subject.notes ?? []).map((note) => muted(noteText(note, lang))),
    viewer?.explanation?.causes,
    played.hangsOnOrder && h("p", { class: "notice" }, text.hangsOnOrder),
    context.repairs,
    viewer?.element ?? player,
    played.isUnshrunk && muted(text.unshrunk),
    played.noReplay && muted(text.noReplay[played.noReplay]),
    titled(text.traceback, outcome.trace),
    hasFault && titled(text.printed, outcome.printed),
    viewer && figureBar(viewer, hasFault ? { ...context, makePost: undefined } : context),
    inRow(
      context.hasMainPage && h("a", { class: "button", href, target: "_blank" }, text.open),
      call && copyButton(lang, text.copyCall, () => call),
    ),
    viewer && folded(text.rightGame, player),
    folded(text.asFields, testCaseForm(programmers, lang)),
  ];
}

function inputView(subject: Subject, { settings, signal }: Context): HTMLElement {
  const view = new BoardView(subject, REPLAY_TEXT[settings.lang].input, signal);
  view.show({ cells: [...view.stage.cells(0)] });
  view.element.style.setProperty("--rows", `${subject.board.length}`);
  return view.element;
}

function answersView({ answer, got, isRight }: Findings, context: Context): HTMLElement {
  const text = CHECK_TEXT[context.settings.lang];
  return h(
    "dl",
    { class: "answers" },
    entry(text.expected, `${answer}`),
    entry(context.isSample ? text.gotBySample : text.got, got, isRight ? "" : "bad"),
  );
}

/** Joins the replay to the code: each lights the line, and the other goes to it. */
function replayView(
  { subject, replay, facts, outcome }: Played,
  { divergence, hints }: Findings,
  context: Context,
): ReplayViewer | undefined {
  const { codeView, language, settings, signal } = context;
  const crashed = outcome.line;
  codeView.markLines({ crashed });
  if (!replay || !facts) return undefined;
  const viewer = new ReplayViewer(
    {
      replay,
      subject,
      code: codeView.code,
      language,
      divergence,
      hint: hints[0]?.message,
      isCut: facts.isCut,
      step: lastSteps.get(replay),
    },
    settings.lang,
    signal,
  );
  const { playback } = viewer;
  const light = () => codeView.markLines({ lit: viewer.line, crashed });
  playback.addEventListener("move", light, { signal });
  const remember = () => viewer.isMoved && lastSteps.set(replay, playback.step);
  playback.addEventListener("move", remember, { signal });
  context.mended?.then((mended) => {
    const told = signal.aborted ? undefined : ownFindings(mended, context).divergence;
    if (told) viewer.retell(told);
  });
  codeView.onLineChosen((line) => viewer.visit(line), signal);
  light();
  return viewer;
}

export function playerOf({ link, puzzle }: Linked, { lang, theme }: Settings): HTMLElement {
  const player = h("blockstep-player");
  applyAttributes(player, { board: link, puzzle, lang, theme });
  return player;
}
