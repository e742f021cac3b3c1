// Long lines wrap under their own indentation, which in Python is their meaning.
import { RangeSetBuilder, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

function hangingIndents(doc: Text): DecorationSet {
  const indents = new RangeSetBuilder<Decoration>();
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    // A tab's width depends on where the line starts, so its line is left alone.
    if (text.includes("\t")) continue;
    const style = `--hang: ${text.length - text.trimStart().length + 2}ch`;
    indents.add(from, from, Decoration.line({ attributes: { style } }));
  }
  return indents.finish();
}

export const wrapping = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(["doc"], ({ doc }) => hangingIndents(doc)),
];
