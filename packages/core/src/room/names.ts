import { MAX_NAME_LENGTH } from './vocabulary.ts';

/** A family emoji is 11 code units. More than this per character is a pile of accents. */
const MAX_CODE_UNITS = 12;
const BLANKS = /[\s\u115f\u1160\u2800\u3164\uffa0]+/gu;
/** Controls and direction overrides. The joiners and tags that emoji and some scripts need are kept. */
const CONTROLS = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/gu;
const PILED_ACCENTS = /(\p{M}{3})\p{M}+/gu;
export const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{M}\s]/gu;

const graphemes = new Intl.Segmenter('en');

export function charactersOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** The name as it will be shown, or nothing if it is invisible or too long. */
export function cleanName(typed: string, longest = MAX_NAME_LENGTH): string | undefined {
  if (typed.length > longest * MAX_CODE_UNITS) return undefined;
  const words = typed.replace(CONTROLS, keepBlank).normalize().replace(PILED_ACCENTS, '$1').split(BLANKS);
  const name = words.filter((word) => word.replace(UNSEEN, '') !== '').join(' ');
  return name !== '' && charactersOf(name).length <= longest ? name : undefined;
}

function keepBlank(control: string): string {
  return '\t\r\n'.includes(control) ? ' ' : '';
}
