import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { Span } from '@oscurilandia/core/games/karel';

const light = StateEffect.define<Span | undefined>();
const LINE = Decoration.line({ class: 'karel-running-line' });
const WORD = Decoration.mark({ class: 'karel-running-word' });

export function rangeOf(doc: Text, { line, column, length }: Span): { from: number; to: number } {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return { from: Math.min(to, from + column - 1), to: Math.min(to, from + column - 1 + length) };
}

/** Lights the statement that is running, and its line, until the program is edited. */
export const runningMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((other) => other.is(light));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value) return Decoration.none;
    const { from, to } = rangeOf(newDoc, effect.value);
    return Decoration.set([LINE.range(newDoc.lineAt(from).from), WORD.range(from, to)]);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function showRunning(editor: EditorView, span: Span | undefined): void {
  const reveal = span ? [EditorView.scrollIntoView(rangeOf(editor.state.doc, span).from)] : [];
  editor.dispatch({ effects: [light.of(span), ...reveal] });
}
