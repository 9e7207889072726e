import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from '@codemirror/autocomplete';
import { StreamLanguage, syntaxTree } from '@codemirror/language';
import { tagHighlighter, tags } from '@lezer/highlight';
import { MEANINGS, WORDS } from './vocabulary.ts';

const NAME = /[\p{L}_][\p{L}\p{M}\d_]*/u;
const DEFINITION = new RegExp(`(${NAME.source})\\s*\\(\\s*\\)\\s*\\{`, 'gu');
const TOKEN_OF_KIND = { command: 'propertyName', test: 'atom', block: 'keyword' };
const BUILT_INS = WORDS.filter(({ name }) => name !== 'function');

/** Only for colour and indentation. What a program means is the rules' parser's to say. */
export const karelLanguage = StreamLanguage.define<{ depth: number }>({
  startState: () => ({ depth: 0 }),
  token(stream, state) {
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^\d+/)) return 'number';
    if (stream.match(NAME)) {
      const word = BUILT_INS.find(({ name }) => name.toLowerCase() === stream.current().toLowerCase());
      return word ? TOKEN_OF_KIND[word.kind] : 'variableName';
    }
    const symbol = stream.next()?.normalize('NFKC');
    if (symbol === '{') state.depth++;
    if (symbol === '}') state.depth = Math.max(0, state.depth - 1);
    return null;
  },
  indent: ({ depth }, textAfter, { unit }) => Math.max(0, depth - Number(/^[}｝]/.test(textAfter))) * unit,
  languageData: { commentTokens: { line: '//' }, indentOnInput: /^\s*[}｝]$/, closeBrackets: { brackets: ['(', '{'] } },
});

export const highlighter = tagHighlighter([
  { tag: tags.comment, class: 'karel-comment' },
  { tag: tags.number, class: 'karel-number' },
  { tag: tags.keyword, class: 'karel-block' },
  { tag: tags.atom, class: 'karel-test' },
  { tag: tags.propertyName, class: 'karel-command' },
]);

/** Offers the language's own words, and the functions in the program. */
export function completions(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(NAME);
  const isInComment = syntaxTree(context.state).resolveInner(context.pos, -1).name === 'comment';
  if (isInComment || (!typed && !context.explicit)) return null;
  const defined = [...context.state.doc.toString().matchAll(DEFINITION)].flatMap(([, name]) => name ?? []);
  const own = new Set(defined);
  const hasBrackets = context.state.sliceDoc(context.pos, context.pos + 1) === '(';
  const offer = (template: string, completion: Completion): Completion =>
    hasBrackets ? completion : snippetCompletion(template, completion);
  const options = [
    ...BUILT_INS.map(({ name, kind, template }) =>
      offer(template, { label: name, detail: MEANINGS[name](), boost: kind === 'command' ? 1 : 0 }),
    ),
    ...[...own].map((name) => offer(`${name}()`, { label: name })),
  ];
  return { from: typed?.from ?? context.pos, options };
}
