import { highlightCode } from '@lezer/highlight';
import type { ComponentChild, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { highlighter, karelLanguage } from './language.ts';
import './listing.css';

/** A program to read. `line` is lit, and counts from 1. */
export function Listing({ source, line }: { source: string; line?: number | undefined }): VNode {
  const element = useRef<HTMLPreElement>(null);
  const lines = useMemo(() => {
    const found: ComponentChild[][] = [[]];
    const add = (text: string, style = ''): unknown =>
      found.at(-1)?.push(style ? <span class={style}>{text}</span> : text);
    highlightCode(source, karelLanguage.parser.parse(source), highlighter, add, () => add('\n') && found.push([]));
    return found;
  }, [source]);
  useLayoutEffect(() => {
    const lit = element.current?.querySelector<HTMLElement>('[data-lit]');
    if (lit) element.current?.scrollTo(0, lit.offsetTop - element.current.clientHeight / 2);
  }, [line]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
    <pre ref={element} class="karel-listing" tabIndex={0} translate={false}>
      {lines.map((pieces, index) => (
        <span key={index} data-line={index + 1} data-lit={index + 1 === line || undefined}>
          {pieces}
        </span>
      ))}
    </pre>
  );
}
