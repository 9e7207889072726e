import { type ComponentChildren, cloneElement, isValidElement } from 'preact';

/**
 * Puts markup in a whole sentence: `<who/>` becomes the part of that name, and `<b>words</b>` goes inside its part.
 * Pass what a user typed as a part, so that it is never read for tags.
 */
export function marked(sentence: string, parts: Record<string, ComponentChildren>): ComponentChildren {
  const match = /<(\w+)(?:\/>|>(.*?)<\/\1>)/s.exec(sentence);
  if (!match) return sentence;
  const [whole, name = '', inside] = match;
  const part = parts[name];
  return (
    <>
      {sentence.slice(0, match.index)}
      {isValidElement(part) && inside !== undefined ? cloneElement(part, {}, marked(inside, parts)) : part}
      {marked(sentence.slice(match.index + whole.length), parts)}
    </>
  );
}
