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
import { Compartment } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Language } from "../common/detect.js";
import { type Change, changeBetween } from "../common/work.js";

const COLORS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.number, tags.bool, tags.null], color: "var(--literal)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--name)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

function changeIn({ changes, startState, state }: ViewUpdate): Change {
  let inserted = 0;
  changes.iterChangedRanges((_from, _to, start, end) => {
    inserted += end - start;
  });
  return changeBetween(startState.doc.toString(), state.doc.toString(), inserted);
}

export class Editor {
  #options = new Compartment();
  #view: EditorView;
  #isBeingSet = false;

  constructor(parent: HTMLElement, code: string, onEdit: (change: Change) => void) {
    const extensions = [
      lineNumbers(),
      history(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(COLORS),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.updateListener.of((update) => {
        if (update.docChanged && !this.#isBeingSet) onEdit(changeIn(update));
      }),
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

  configure(language: Language, label: string, hint: string): void {
    // JavaScript's grammar colours the other languages with braces well enough.
    const grammar = language === "python" ? pythonLanguage : javascriptLanguage;
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({
      effects: this.#options.reconfigure([grammar, named, placeholder(hint)]),
    });
  }
}

/** Browsers give no line for a syntax error in evaluated code, so the editor's parser finds it. */
export function firstBrokenLine(javascript: string): number | undefined {
  const cursor = javascriptLanguage.parser.parse(javascript).cursor();
  while (cursor.next()) {
    if (cursor.type.isError) return javascript.slice(0, cursor.from).split("\n").length;
  }
  return undefined;
}
