import type { ComponentChildren, VNode } from 'preact';
import './placard.css';

/** Longer than this, a name is set smaller, on two lines. */
const SHORT_NAME = 9;

/** A name on a protester's sign. Its size follows the font's. */
export function Placard({
  name,
  colour,
  children,
}: {
  name: string;
  colour: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <span class="placard" data-long={name.length > SHORT_NAME || undefined} style={{ background: colour }}>
      {children}
      <bdi translate={false}>{name}</bdi>
    </span>
  );
}
