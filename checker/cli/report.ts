// A verdict for a person to read: in full, or as one line among several.

import widthOf from "string-width";
import { sources } from "#engine";
import type { Lang } from "../../src/js/i18n/lang.js";
import { COMMAND_TEXT } from "../i18n/command.js";
import { VERDICT_TEXT } from "../i18n/verdict.js";
import { LANGUAGES } from "../languages/index.js";
import { sizeText } from "../protocol/signatures.js";
import { type Findings, findingsOf, type Played } from "../verdict.js";
import { boardLines } from "./board.js";
import type { Conclusion } from "./check.js";
import { notesOn } from "./notes.js";
import type { Solution } from "./solution.js";
import { padded, type Style, sanitised } from "./style.js";

const MOST_PRINTED = { lines: 12, characters: 1000 };
/** A larger board would not fit on one file's line. */
const LONGEST_INLINE_BOARD = 60;

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

const joined = (paragraphs: string[][]) =>
  paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
const plain = (message: string) => sanitised(message).replaceAll("\u00a0", " ");

function excerpt(printed: string): string {
  const whole = printed.trimEnd();
  const start = whole.slice(0, MOST_PRINTED.characters).split("\n", MOST_PRINTED.lines).join("\n");
  return start.length < whole.length ? `${start}\n…` : start;
}

export class Report {
  #text: (typeof VERDICT_TEXT)[Lang];

  constructor(
    private readonly lang: Lang,
    private readonly style: Style,
  ) {
    this.#text = VERDICT_TEXT[lang];
  }

  /** The board and what went wrong, which need not wait for a repair. */
  opening(solution: Solution, verdict: Conclusion): string {
    const { style } = this;
    const text = this.#text;
    const title = [solution.name, text[solution.puzzle], LANGUAGES[solution.language].name].filter(
      Boolean,
    );
    const paragraphs =
      verdict.state === "passed"
        ? [[this.#headline(text.passed(verdict.tried), false), style.as("muted", text.noProof)]]
        : this.#whatHappened(solution, verdict);
    return `${style.as("muted", sanitised(title.join(" · ")))}\n${joined(paragraphs)}`;
  }

  /** The surest line, with its values. Empty if there is none. */
  cause(solution: Solution, played: Played): string {
    const [cause] = findingsOf(played, this.lang).divergence?.causes ?? [];
    if (!cause) return "";
    const told = [plain(cause.message), ...this.#source(solution, cause.line)];
    return joined([[this.style.as("bold", this.#text.why), ...indented(told)]]);
  }

  /** What may help further. Empty if nothing does. */
  details(solution: Solution, verdict: Conclusion): string {
    const notes = notesOn(solution, verdict, this.lang);
    const noted = notes.map(({ message }) => this.style.as("muted", sanitised(message)));
    return joined([...(verdict.state === "played" ? this.#evidence(verdict) : []), noted]);
  }

  /** `width` is that of the longest name. */
  line(name: string, width: number, outcome: Conclusion | string): string {
    const start = (sign: string, kind: "good" | "bad" | "hint") =>
      `${this.style.as(kind, sign)} ${padded(sanitised(name), width)}  `;
    if (typeof outcome === "string")
      return start("!", "hint") + sanitised(outcome).split("\n", 2).join(": ");
    if (outcome.state === "passed") return start("✓", "good") + this.#text.passed(outcome.tried);
    const { answer, got, hints } = findingsOf(outcome, this.lang);
    const { board } = outcome.subject;
    const spelt = board.join("/");
    const shown = spelt.length > LONGEST_INLINE_BOARD ? sizeText(board) : spelt;
    const summary = COMMAND_TEXT[this.lang].inOneLine(
      shown,
      answer,
      sanitised(got).replaceAll("\n", " "),
    );
    const mistakes = hints.map(({ message }) => message);
    return start("✗", "bad") + [summary, ...mistakes].join(" ");
  }

  /** The files of a folder that have no verdict, each with its reason. */
  undecided(files: { name: string; why: string }[]): string {
    const width = Math.max(...files.map(({ name }) => widthOf(name)));
    const lines = files.map(({ name, why }) => `? ${padded(name, width)}  ${why}`);
    return sanitised([COMMAND_TEXT[this.lang].undecided, ...lines].join("\n"));
  }

  #headline(heading: string, isBad: boolean): string {
    return isBad ? this.style.as("bad", `✗ ${heading}`) : this.style.as("good", `✓ ${heading}`);
  }

  #whatHappened(solution: Solution, played: Played): string[][] {
    const { style, lang } = this;
    const text = this.#text;
    const { subject } = played;
    const findings = findingsOf(played, lang);
    const { answer, got, isRight, hasFault, heading, divergence } = findings;
    const answers: [string, string][] = [
      [text.expected, style.as("bold", `${answer}`)],
      [
        text.got,
        style.as(isRight ? "bold" : "bad", sanitised(got) || COMMAND_TEXT[lang].nothingPrinted),
      ],
    ];
    return [
      [this.#headline(heading, hasFault)],
      indented(boardLines(subject.board, style, divergence?.cell)),
      this.#table(answers),
      this.#sentence(solution, played, findings),
      played.hangsOnOrder ? [text.hangsOnOrder] : [],
    ];
  }

  /** The mistake by name or else the divergence, with the line if that is where the run ended. */
  #sentence(
    solution: Solution,
    { outcome, insight }: Played,
    { hints, divergence }: Findings,
  ): string[] {
    const [hint] = hints;
    const said = hint
      ? this.style.as("hint", plain(hint.message))
      : plain(divergence?.message ?? "");
    const line = insight?.code === "uninitialised" ? insight.line : outcome.line;
    return [said, ...this.#source(solution, line)].filter(Boolean);
  }

  #evidence(played: Played): string[][] {
    const { style } = this;
    const text = this.#text;
    const { subject, outcome, noReplay } = played;
    const { hasFault } = findingsOf(played, this.lang);
    return [
      noReplay ? [style.as("muted", text.noReplay[noReplay])] : [],
      this.#titled(text.traceback, outcome.trace?.trimEnd()),
      this.#titled(text.printed, excerpt(outcome.printed)),
      hasFault
        ? [style.as("bold", text.asFields), ...indented(this.#table(sources(subject).programmers))]
        : [],
    ];
  }

  #source({ name, code }: Solution, line?: number | null): string[] {
    const source = line ? code.split("\n")[line - 1]?.trim() : undefined;
    return source ? [`  ${this.style.as("muted", `${name}:${line}`)}  ${sanitised(source)}`] : [];
  }

  #table(rows: [string, string][]): string[] {
    const width = Math.max(...rows.map(([name]) => widthOf(name)));
    return rows.map(([name, value]) => `${padded(name, width)}  ${value}`);
  }

  #titled(title: string, body?: string): string[] {
    return body ? [this.style.as("bold", title), ...indented(sanitised(body).split("\n"))] : [];
  }
}
