import { plural, select, t } from '@lingui/core/macro';
import { cellAtIndex } from '@oscurilandia/core';
import { SHAPES } from '@oscurilandia/core/games/eggs';
import { hiddenCells, type Knowledge } from '@oscurilandia/core/games/eggs/solver';
import type { VNode } from 'preact';
import { cycle } from '../art/pen.ts';
import { cellName } from '../games/eggs/cell-name.ts';
import { listed } from '../language/language.ts';
import { marked } from '../language/marked.tsx';
import { CLUE_INKS } from './board-art.ts';
import type { Hint } from './hint.ts';

interface HintWordsProps {
  hint: Hint;
  known: Knowledge;
  /** Otherwise it only says where to look. */
  saysWhy: boolean;
}

/** Each clue that it names is a token in the colour that the board gives it. */
export function HintWords({ hint, known, saysWhy }: HintWordsProps): VNode {
  const nameOf = (cell: number): string => cellName(cellAtIndex(known.grid, cell));
  const tokens = hint.clues.map(({ at, hidden }, index) => (
    <span key={at} class="hint-clue" style={{ background: cycle(CLUE_INKS, index) }}>
      <strong>{hidden}</strong> <small>{nameOf(at)}</small>
    </span>
  ));
  const parts = Object.fromEntries(tokens.map((token, index) => [`clue${index}`, token]));
  const tags = tokens.map((_, index) => `<clue${index}/>`);
  // A vehicle that does not fit overfills one of these clues, and seldom all.
  const isAboutFit = saysWhy && (hint.reason === 'squeezed' || hint.reason === 'cramped');
  const clues = listed(tags, isAboutFit ? 'disjunction' : 'conjunction');
  const sentence = saysWhy ? why(hint, known, clues) : where(hint, clues, nameOf);
  const cells = listed(hint.cells.map(nameOf));
  return (
    <p>
      {marked(sentence, { ...parts, first: tokens[0], second: tokens[1] })}{' '}
      {saysWhy && <span class="unseen">{hint.finds === 'clear' ? t`Mark ${cells}.` : t`Throw at ${cells}.`}</span>}
    </p>
  );
}

function where({ reason, kind = 'K', wound, cells }: Hint, clues: string, nameOf: (cell: number) => string): string {
  const vehicle = SHAPES[kind].name;
  const cell = nameOf(wound ?? cells[0] ?? 0);
  switch (reason) {
    case 'wrongMark':
      return t`Look again at your mark on ${cell}.`;
    case 'full':
      return t`Look at ${clues}. How many bright cells does it have?`;
    case 'wound':
      return t`Look at the ${vehicle} that you hit on ${cell}. Where can the rest of it be?`;
    case 'overflow':
    case 'shared':
      return t`Look at ${clues} together. Which cells do they share?`;
    case 'squeezed':
    case 'claimed':
      return t`Look at the ${vehicle} on ${cell}, and at ${clues}. How can it be parked?`;
    case 'cramped':
      return t`Look at which vehicles are left. Would one fit on ${cell}?`;
    case 'lastRoom':
      return t`Look for every place where a ${vehicle} still fits.`;
    default:
      return clues ? t`Count the hits to go, then look at ${clues}.` : t`Count the hits to go, then the bright cells.`;
  }
}

function why(hint: Hint, known: Knowledge, clues: string): string {
  const { reason, kind = 'K' } = hint;
  const vehicle = SHAPES[kind].name;
  const count = hint.cells.length;
  const toGo = hiddenCells(known);
  const [first, second] = hint.clues;
  const most = second?.hidden ?? 0;
  const own = first?.among.filter((cell) => !second?.among.includes(cell)).length ?? 0;
  const left = known.left.K === 0 ? 'C' : known.left.C === 0 ? 'K' : 'both';
  switch (reason) {
    case 'wrongMark':
      return t`This mark is wrong: a vehicle is hiding under it. Tap the mark to take it off.`;
    case 'full':
      return plural(count, {
        one: '<first/> has only one bright cell left, so a vehicle must be there.',
        other: '<first/> has only # bright cells left, so each one is a hit.',
      });
    case 'wound':
      return kind === 'K'
        ? t`A Kromi is three cells tall. This one only fits if it covers ${plural(count, { one: 'the target', other: 'the targets' })}.`
        : t`A Caguano is two cells wide, and there is only one place for the other half of this one.`;
    case 'overflow':
      return t`<second/> allows only ${plural(most, { one: 'one hit', other: '# hits' })} on the stripes. <first/> needs ${plural(count, { one: 'one more, so its only other cell is a hit', other: '# more, so its # other cells are hits' })}.`;
    case 'shared':
      return own === 0
        ? t`<first/> must have ${plural(most, { one: 'its hit', other: 'its # hits' })} on the stripes. That is all that <second/> needs, so the crosses are clear.`
        : t`<first/> has only ${plural(own, { one: 'one cell', other: '# cells' })} off the stripes, so ${plural(most, { one: 'one hit is', other: '# hits are' })} on them. That is all that <second/> needs, so the crosses are clear.`;
    case 'squeezed':
      return t`This ${vehicle} must cover ${plural(count, { one: 'the target', other: 'the targets' })}. If not, there would be too many hits for ${clues}.`;
    case 'claimed':
      return t`However this ${vehicle} is parked, it gives <first/> all the hits that it needs. So the crosses are clear.`;
    case 'cramped':
      return clues
        ? t`${select(left, { K: 'Only Kromis are left. One', C: 'Only Caguanos are left. One', other: 'No Trupalla is left. A longer vehicle' })} on a cross would make too many hits for ${clues}. So the crosses are clear.`
        : select(left, {
            K: 'Only Kromis are left, and none of them can fit on a cross. Tap each cross to mark it.',
            C: 'Only Caguanos are left, and none of them can fit on a cross. Tap each cross to mark it.',
            other: 'No Trupalla is left, and nothing longer can fit on a cross. Tap each cross to mark it.',
          });
    case 'lastRoom':
      return t`Try to park ${plural({ left: known.left[kind] }, { one: `the last ${vehicle}`, other: `the last # ${vehicle}s` })} without going over any number. Every way covers ${plural(count, { one: 'the target', other: 'the targets' })}.`;
    case 'accounted':
      return t`${plural(toGo, { one: 'The last hit is', other: 'All # hits to go are' })} in the cells of ${clues}. So every other cell is clear.`;
    case 'remainder':
      return clues
        ? t`Of ${toGo} hits to go, the cells of ${clues} hold ${{ held: toGo - count }}. That leaves ${plural(count, { one: 'one hit for the one other cell', other: '# hits for the # other cells' })}.`
        : plural(toGo, {
            one: 'There is one hit to go, and only one bright cell.',
            other: 'There are # hits to go, and only # bright cells.',
          });
  }
}
