// A check's result. Whatever came from the pasted code is shown as text.
import { type Linked, type Note, sources } from "#engine";
import { h } from "../common/dom.js";
import { copyButton } from "../common/handover.js";
import { applyAttributes, writeFragment } from "../common/link.js";
import type { Settings } from "../common/settings.js";
import { testCaseForm } from "../common/test-case.js";
import { CHECK_TEXT, mistakeText } from "../i18n/check.js";
import { ReplayViewer } from "../replay/viewer.js";
import type { Editor } from "./editor.js";
import type { RunnableLanguage } from "./runtime.js";
import type { Run } from "./sandbox/sandbox.js";
import type { Verdict } from "./session.js";

type Text = (typeof CHECK_TEXT)["en"];
type Played = Extract<Verdict, { recordings: unknown }>;
type Parts = (HTMLElement | false | "" | undefined)[];

export interface Context {
  editor: Editor;
  language: RunnableLanguage;
  isSample: boolean;
  settings: Settings;
  /** Aborts when the verdict leaves the screen. */
  signal: AbortSignal;
}

const output = (text: string) => h("pre", { class: "code", tabindex: 0 }, text);
const titled = (title: string, text?: string) =>
  text && h("div", {}, h("h3", {}, title), output(text));

export function verdictView(verdict: Verdict, context: Context): Parts {
  const text = CHECK_TEXT[context.settings.lang];
  if (verdict.state === "passed") {
    return [
      h("h2", { class: "good" }, text.passed(verdict.tried)),
      h("p", { class: "muted" }, text.noProof),
    ];
  }
  if (verdict.state !== "problem") return playedView(verdict, context);
  const { problem, detail, line } = verdict;
  context.editor.markLines({ crashed: line });
  const isPlaced = line && context.language === "javascript";
  return [
    h("h2", { class: "bad" }, text.problems[problem]),
    detail && output(isPlaced ? `${text.line(line)}: ${detail}` : detail),
  ];
}

function gotText({ kind, text: returned }: Run, text: Text): string {
  if (kind === "timeout") return text.noAnswer.timeout(Number(returned));
  return kind === "flood" ? text.noAnswer.flood : returned;
}

function playedView(verdict: Played, context: Context): Parts {
  const { subject, recordings } = verdict;
  const { lang } = context.settings;
  const text = CHECK_TEXT[lang];
  const outcome = verdict.state === "failed" ? verdict.subject.outcome : recordings.outcome;
  const mistakes: Note[] = verdict.state === "failed" ? verdict.subject.mistakes : [];
  const { kind, printed, trace } = outcome;
  const source = sources(subject);
  const answer = Number(source.programmers.at(-1)?.[1]);
  const isRight = outcome.number === answer;
  const got = gotText(outcome, text);
  const viewer = replayView(verdict, context);
  const hasFault = !isRight || Boolean(viewer?.summary.divergence);
  const failure = kind === "syntax" || kind === "load" || kind === "missing" ? "threw" : kind;
  const heading = !isRight ? text.failures[failure] : hasFault ? text.rightByLuck : text.rightHere;
  const card = (name: string, value: string, style = "") =>
    h(
      "div",
      { class: value.length > 12 ? "card long" : "card" },
      h("dt", { class: "muted" }, name),
      h("dd", { class: style }, value),
    );
  return [
    h("h2", { class: hasFault ? "bad" : "good" }, heading),
    viewer?.element ?? h("p", { class: "muted" }, text.noReplay),
    hasFault &&
      h(
        "dl",
        { class: "answers" },
        card(text.expected, `${answer}`),
        card(context.isSample ? text.gotBySample : text.got, got, isRight ? "" : "bad"),
      ),
    ...mistakes.map((mistake) =>
      h("p", { class: "notice" }, h("b", {}, `${text.likely}: `), mistakeText(mistake, lang)),
    ),
    titled(text.traceback, trace),
    hasFault && titled(text.printed, printed),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        {
          class: "button",
          href: `index.html${writeFragment({ board: subject.link })}`,
          target: "_blank",
        },
        text.open,
      ),
      copyButton(lang, text.copyCall, () => source[context.language]),
    ),
    h(
      "details",
      { open: !viewer },
      h("summary", {}, text.rightGame),
      playerOf(subject, context.settings),
    ),
    h("details", {}, h("summary", {}, text.asFields), testCaseForm(source.programmers, lang)),
  ];
}

/** Joins the replay to the editor: each lights the line, and the other goes to it. */
function replayView(
  { subject, recordings }: Played,
  { editor, settings, signal }: Context,
): ReplayViewer | undefined {
  const { replay, outcome, isCut } = recordings;
  const crashed = outcome.line;
  editor.markLines({ crashed });
  if (!replay) return undefined;
  const viewer = new ReplayViewer(
    { replay, subject, code: editor.code, got: outcome.text, isCut },
    settings.lang,
    signal,
  );
  const { playback } = viewer;
  const light = () => editor.markLines({ lit: viewer.line, crashed });
  playback.addEventListener("move", light, { signal });
  editor.onLineChosen((line) => playback.toNextRunOf(line), signal);
  light();
  return viewer;
}

function playerOf({ link, puzzle }: Linked, { lang, theme }: Settings): HTMLElement {
  const player = h("blockstep-player");
  applyAttributes(player, { board: link, puzzle, lang, theme });
  return player;
}
