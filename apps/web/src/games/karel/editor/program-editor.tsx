import { completionStatus } from '@codemirror/autocomplete';
import { setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, placeholder } from '@codemirror/view';
import { t } from '@lingui/core/macro';
import { adviseOn, type Span } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { language } from '../../../language/language.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useBox } from '../../../ui/use-box.ts';
import { useScrollSign } from '../../../ui/use-scroll-sign.ts';
import { focusUnlessTouch } from '../focus.ts';
import { wordMistake } from '../wording/mistakes.ts';
import { Prose } from '../wording/prose.tsx';
import { type EditorHost, editingWith, insertWord, negate } from './editing.ts';
import { rangeOf, showRunning } from './marks.ts';
import { MEANINGS, WORDS } from './vocabulary.ts';
import './editor.css';

/** A half-typed word is not yet a mistake. */
const CHECK_AFTER_MS = 700;

const wording = new Compartment();

interface ProgramEditorProps extends EditorHost {
  /** The editor follows it, and reports every change. */
  source: string;
  running: Span | undefined;
}

export function ProgramEditor(props: ProgramEditorProps): VNode {
  const { source, running } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | undefined>(undefined);
  const wordStrip = useScrollSign<HTMLFieldSetElement>();
  const latest = useRef(props);
  latest.current = props;
  const [problem, setProblem] = useState<string>();

  useLayoutEffect(() => {
    if (!parent.current) return undefined;
    const view = new EditorView({
      parent: parent.current,
      doc: source,
      selection: { anchor: source.length },
      extensions: [editingWith(() => latest.current), wording.of([])],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const worded = [
      placeholder(t`Write your program here, or pick from the words below.`),
      EditorView.contentAttributes.of({ 'aria-label': t({ message: 'Program', context: 'noun' }), tabindex: '0' }),
      EditorState.phrases.of({ Completions: t({ message: 'Completions', context: 'suggested words' }) }),
    ];
    editor.current?.dispatch({ effects: wording.reconfigure(worded) });
  }, [language.value]);

  // Another tab has changed the draft.
  useLayoutEffect(() => {
    const doc = editor.current?.state.doc;
    if (doc && doc.toString() !== source)
      editor.current?.dispatch({ changes: { from: 0, to: doc.length, insert: source } });
  }, [source]);

  // A message or a keyboard has taken some of the room.
  const { height } = useBox(parent);
  useLayoutEffect(() => {
    const view = editor.current;
    if (view && !running) view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
  }, [height]);

  useLayoutEffect(() => editor.current && showRunning(editor.current, running), [running]);

  useEffect(() => {
    const check = (view: EditorView): void => {
      const { state } = view;
      // While suggestions are open the word is still being typed.
      const isSuggesting = completionStatus(state) === 'active';
      if (isSuggesting) timer = setTimeout(() => check(view), CHECK_AFTER_MS);
      const mistake = isSuggesting ? undefined : adviseOn(state.doc.toString(), []);
      const marks = mistake
        ? [{ ...rangeOf(state.doc, mistake), severity: 'error', message: wordMistake(mistake) } as const]
        : [];
      view.dispatch(setDiagnostics(state, marks));
      setProblem(marks[0]?.message);
    };
    let timer = setTimeout(() => editor.current && check(editor.current), CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [source, language.value]);

  const insert = (edit: (view: EditorView) => void): void => {
    if (!editor.current) return;
    edit(editor.current);
    focusUnlessTouch(editor.current);
  };
  return (
    <>
      <div class="karel-editor">
        <div ref={parent} translate={false} />
        <div role="status">
          {problem && (
            <p class="karel-problem">
              <Icon name="close" />
              <Prose text={problem} />
            </p>
          )}
        </div>
      </div>
      <fieldset ref={wordStrip} class="karel-words" aria-label={t`Insert a word`} translate={false}>
        <button
          type="button"
          class="karel-test"
          aria-label={`! ${t`Not: turns a test round`}`}
          title={t`Not: turns a test round`}
          onClick={() => insert(negate)}
        >
          !
        </button>
        {WORDS.map((word) => (
          <button
            key={word.name}
            type="button"
            class={`karel-${word.kind}`}
            title={MEANINGS[word.name]()}
            onClick={() => insert((view) => insertWord(view, word))}
          >
            {word.name === 'function' ? t({ message: 'function', context: 'in a program' }) : word.name}
          </button>
        ))}
      </fieldset>
    </>
  );
}
