import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface MapTextProps {
  text: string;
  /** Of a mistake, counted from 1. */
  place: { line: number; column: number } | undefined;
  onText(text: string): void;
}

/** A text area cannot mark a character, so an unseen copy of its text lies behind it and carries the mark. */
export function MapText({ text, place, onText }: MapTextProps): VNode {
  const [field, copy] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLPreElement>(null)];
  const align = (): void => {
    if (copy.current && field.current)
      copy.current.style.transform = `translate(${-field.current.scrollLeft}px, ${-field.current.scrollTop}px)`;
  };
  useLayoutEffect(align);
  useLayoutEffect(() => {
    if (place) field.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [place?.line, place?.column]);
  const line = place && text.split('\n')[place.line - 1]?.slice(0, place.column - 1);
  return (
    <span class="karel-map-text" translate={false}>
      <pre ref={copy} aria-hidden="true">
        {place && '\n'.repeat(place.line - 1) + line}
        {place && <mark> </mark>}
      </pre>
      <textarea
        ref={field}
        id="karel-map-text"
        rows={5}
        wrap="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        aria-invalid={place !== undefined}
        value={text}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
        onScroll={align}
      />
    </span>
  );
}
