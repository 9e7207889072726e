import { EditorView } from '@codemirror/view';

/**
 * The editor closes a `{` by itself. A learner who then types their own `}`, even on a line of its own, steps over
 * that one and does not add a second.
 */
export const stepOverClosingBrace = EditorView.inputHandler.of((editor, from, to, typed) => {
  const source = editor.state.doc.toString();
  const ahead = /^\s*\}/.exec(source.slice(to))?.[0];
  const code = source.replace(/\/\/.*/g, '');
  const isOneOpen = code.split('{').length > code.split('}').length;
  const before = source.slice(source.lastIndexOf('\n', from - 1) + 1, from);
  if (typed.normalize('NFKC') !== '}' || from !== to || !ahead || isOneOpen || before.includes('//')) return false;
  const isOnSpareLine = before.trim() === '' && ahead.includes('\n');
  const spare = isOnSpareLine ? before.length + 1 : 0;
  editor.dispatch({
    changes: { from: Math.max(0, from - spare), to },
    selection: { anchor: Math.max(0, from - spare) + ahead.length },
    scrollIntoView: true,
    userEvent: 'input.type',
  });
  return true;
});
