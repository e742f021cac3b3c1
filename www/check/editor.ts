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
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Language } from "./detect.js";

const COLORS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.number, tags.bool, tags.null], color: "var(--literal)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--name)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

export class Editor {
  #options = new Compartment();
  #view: EditorView;

  constructor(parent: HTMLElement, code: string, onChange: () => void) {
    const extensions = [
      lineNumbers(),
      history(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(COLORS),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
      this.#options.of([]),
    ];
    this.#view = new EditorView({ parent, doc: code, extensions });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  set code(insert: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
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
