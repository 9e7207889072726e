import type { ComponentChildren, VNode } from 'preact';
import './home-door.css';

interface HomeDoorProps {
  title: string;
  /** To a newcomer, what lies behind it. */
  whereYouAre: string;
  href?: string;
  onClick?(): void;
  /** Its picture. */
  children: ComponentChildren;
}

export function HomeDoor({ title, whereYouAre, href, onClick, children }: HomeDoorProps): VNode {
  const face = (
    <>
      <span class="home-door-arch" aria-hidden>
        {children}
      </span>
      <span class="home-door-words">
        <strong>{title}</strong> <span>{whereYouAre}</span>
      </span>
    </>
  );
  return href ? (
    <a class="home-door" href={href}>
      {face}
    </a>
  ) : (
    <button type="button" class="home-door" onClick={onClick}>
      {face}
    </button>
  );
}
