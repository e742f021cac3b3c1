// The code editor.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import type { Parser } from "@lezer/common";
import { tags } from "@lezer/highlight";
import type { LanguageId } from "../../checker/languages/index.js";
import { LANGUAGES } from "../../checker/languages/index.js";
import { type Change, changeBetween } from "../common/work.js";
import type { CodeView, MarkedLines } from "../replay/code-view.js";
import { type Drawn, Layer, linesMarked, placedAfter } from "./layer.js";
import type { Proposal } from "./repair/contract.js";
import { wrapping } from "./wrapping.js";

const COLORS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.number, tags.bool, tags.null], color: "var(--literal)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--name)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

function insertedBy(edit: Transaction): string {
  let inserted = "";
  if (edit.isUserEvent("input"))
    edit.changes.iterChanges((_from, _to, _start, _end, text) => {
      inserted += text;
    });
  return inserted;
}

function changeIn({ changes, startState, state }: ViewUpdate): Change {
  let inserted = 0;
  changes.iterChangedRanges((_from, _to, start, end) => {
    inserted += end - start;
  });
  return changeBetween(startState.doc.toString(), state.doc.toString(), inserted);
}

interface Listeners {
  onEdit(change: Change): void;
  /** Is offered what is pasted. If it takes it, the code stays as it is. */
  takes(pasted: string): boolean;
}

export class Editor implements CodeView {
  #options = new Compartment();
  #marks = new Layer();
  #proposal = new Layer();
  #grammar = javascriptLanguage;
  #view: EditorView;
  #isBeingSet = false;
  #selections = new EventTarget();

  constructor(parent: HTMLElement, code: string, { onEdit, takes }: Listeners) {
    const extensions = [
      lineNumbers(),
      wrapping,
      this.#marks.field,
      this.#proposal.field,
      history(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(COLORS),
      // The page runs the code on this key, so it must add no line.
      keymap.of([
        { key: "Mod-Enter", run: () => true },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.updateListener.of((update) => {
        if (update.selectionSet) this.#selections.dispatchEvent(new Event("change"));
        if (update.docChanged && !this.#isBeingSet) onEdit(changeIn(update));
      }),
      EditorState.transactionFilter.of((edit) => (takes(insertedBy(edit)) ? [] : edit)),
      this.#options.of([]),
    ];
    this.#view = new EditorView({ parent, doc: code, extensions });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** This is no edit of the person's, and is not reported as one. */
  set code(insert: string) {
    this.#isBeingSet = true;
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
    this.#isBeingSet = false;
  }

  get selectedLines(): CodeView["selectedLines"] {
    const { doc, selection } = this.#view.state;
    const { empty, from, to } = selection.main;
    return empty ? undefined : { first: doc.lineAt(from).number, last: doc.lineAt(to - 1).number };
  }

  onSelection(listener: () => void, signal: AbortSignal): void {
    this.#selections.addEventListener("change", listener, { signal });
  }

  /** At the end of the first line that has this text. */
  focusAfter(text: string): void {
    const { to } = this.#view.state.doc.lineAt(Math.max(this.code.indexOf(text), 0));
    this.#view.dispatch({ selection: { anchor: to } });
    this.#view.focus();
  }

  get parser(): Parser {
    return this.#grammar.parser;
  }

  markLines(lines: MarkedLines): void {
    const { doc } = this.#view.state;
    const marked = Object.entries(lines).flatMap(([name, line]) => linesMarked(doc, [line], name));
    this.#draw(this.#marks, marked);
  }

  propose({ struck = [], inserted = [] }: Proposal): void {
    const { doc } = this.#view.state;
    this.#draw(this.#proposal, [
      ...linesMarked(doc, struck, "struck"),
      ...inserted.map(({ after, element }) => placedAfter(doc, after, element)),
    ]);
  }

  #draw(layer: Layer, ranges: Drawn[]): void {
    this.#view.dispatch({ effects: layer.showing(ranges) });
    if (ranges[0]) this.#reveal(ranges[0].from);
  }

  /** By Alt+Enter on the line, too. */
  onLineChosen(choose: (line: number) => void, signal: AbortSignal): void {
    const view = this.#view;
    const chooseAt = (position: number) => choose(view.state.doc.lineAt(position).number);
    const onClick = ({ clientY }: MouseEvent) => {
      if (view.state.selection.main.empty)
        chooseAt(view.lineBlockAtHeight(clientY - view.documentTop).from);
    };
    const onKey = ({ key, altKey }: KeyboardEvent) =>
      key === "Enter" && altKey && chooseAt(view.state.selection.main.head);
    view.dom.addEventListener("click", onClick, { signal });
    view.dom.addEventListener("keydown", onKey, { signal });
  }

  /** Scrolls the editor alone. CodeMirror's own way would scroll the page away from the board. */
  #reveal(position: number): void {
    const { scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(position);
    const isInView =
      top >= scrollDOM.scrollTop && bottom + 20 <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  configure(language: LanguageId, label: string, hint: string): void {
    // JavaScript's grammar colours the other languages with braces well enough.
    this.#grammar = LANGUAGES[language].syntax === "indented" ? pythonLanguage : javascriptLanguage;
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({
      effects: this.#options.reconfigure([this.#grammar, named, placeholder(hint)]),
    });
  }
}
