import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  snippet,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, insertNewlineAndIndent } from '@codemirror/commands';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintGutter } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { stepOverClosingBrace } from './closing-brace.ts';
import { completions, highlighter, karelLanguage } from './language.ts';
import { runningMark } from './marks.ts';
import type { Word } from './vocabulary.ts';

export interface EditorHost {
  onChange(source: string): void;
  onRun(): void;
  onTyping(): void;
}

export function editingWith(host: () => EditorHost): Extension {
  const run = (): boolean => {
    host().onRun();
    return true;
  };
  return [
    karelLanguage,
    syntaxHighlighting(highlighter),
    lintGutter(),
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    stepOverClosingBrace,
    closeBrackets(),
    autocompletion({ override: [completions], icons: false }),
    runningMark,
    EditorView.lineWrapping,
    // Tab does not indent, so that it can still leave the editor.
    keymap.of([
      { key: 'Mod-Enter', run },
      { key: 'Tab', run: acceptCompletion },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.updateListener.of(({ docChanged, focusChanged, view, state }) => {
      if (docChanged) host().onChange(state.doc.toString());
      if (view.hasFocus && (docChanged || focusChanged)) host().onTyping();
    }),
  ];
}

/** For writing by taps alone: a test goes between the brackets that the cursor is in, and all else on a line of its own. */
export function insertWord(editor: EditorView, { name, kind, template }: Word): void {
  const { doc, selection } = editor.state;
  const awaitsTest = /[(!]\s*$/.test(doc.sliceString(0, selection.main.from));
  if (kind !== 'test' || !awaitsTest) openLine(editor, name === 'else');
  const { from, to } = editor.state.selection.main;
  snippet(template)(editor, null, from, to);
}

/** Turns round the test of the line that the cursor is on, or else types a `!`. */
export function negate(editor: EditorView): void {
  const line = editor.state.doc.lineAt(editor.state.selection.main.head);
  const [head, negation] = /^(.*\b(?:if|while)\s*\(\s*)(!?)/i.exec(line.text)?.slice(1) ?? [];
  const from = line.from + (head?.length ?? 0);
  if (head === undefined) editor.dispatch(editor.state.replaceSelection('!'));
  else if (negation) editor.dispatch({ changes: { from, to: from + 1 } });
  else {
    const changes = editor.state.changes({ from, insert: '!' });
    editor.dispatch({ changes, selection: editor.state.selection.map(changes, 1) });
  }
}

function openLine(editor: EditorView, isAfterBlock: boolean): void {
  const { doc, selection } = editor.state;
  const line = doc.lineAt(selection.main.head);
  const next = doc.line(Math.min(doc.lines, line.number + 1));
  const isEmptyBlock = line.text.endsWith('{') && next.text.trim() === '';
  const blockEnd = isAfterBlock ? doc.toString().indexOf('}', line.from) + 1 : 0;
  editor.dispatch({ selection: { anchor: blockEnd || (isEmptyBlock ? next : line).to } });
  if (editor.state.doc.lineAt(editor.state.selection.main.head).text.trim() !== '') insertNewlineAndIndent(editor);
}
