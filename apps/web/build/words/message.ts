import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

/** The tag of a made-up language with long words, in which tests look for what does not fit. */
export const LONG_WORDS = 'en-XA';

const TAG = /<\/?\w+\/?>/g;

/** Why a translation cannot stand for its English, if it cannot. */
export function faultOf(english: string, translation: string | undefined): string | undefined {
  if (!translation) return 'is not translated';
  try {
    const [wanted, found] = [english, translation].map((text) =>
      [...new Set([...placeholders(compileMessageOrThrow(text)), ...(text.match(TAG) ?? [])])].sort().join(' '),
    );
    return wanted === found ? undefined : `has ${wanted || 'no placeholder'}, and its translation ${found || 'none'}`;
  } catch (error) {
    return `is broken: ${String(error).split('\n')[0]}`;
  }
}

function placeholders(message: CompiledMessage): string[] {
  return [message].flat().flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, kind, cases] = token;
    if (!kind || !/plural|select/.test(kind)) return `{${name}}`;
    const { offset: _, ...forms } = cases as Record<string, CompiledMessage>;
    if (!forms.other) throw new Error(`{${name}} has no "other" form`);
    return [`{${name}}`, ...Object.values(forms).flatMap(placeholders)];
  });
}

/** Makes each word about a third longer, as German does, and marks it as translated. */
export function lengthened(text: string): string {
  return text.replace(/<\/?\w+\/?>|\p{L}{3,}/gu, (word) =>
    word.startsWith('<') ? word : word + 'ëñüßö'.slice(0, Math.round(word.length / 3)),
  );
}
