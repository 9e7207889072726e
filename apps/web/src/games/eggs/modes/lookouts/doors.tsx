import { LAST_WAVE } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import './doors.css';

/** The doors of the Cámara Secreta, with a bolt for each wave. They swing open once the last is drawn. */
export function Doors({ cleared }: { cleared: number }): VNode {
  const leaf = (
    <>
      <path d="M60 22A36 36 0 0 0 24 58V118H60Z" fill="#a4592f" />
      <path d="M36 32V118M48 24V118" fill="none" stroke-width="1.2" />
    </>
  );
  return (
    <svg class="doors" viewBox="0 0 120 122" aria-hidden="true" data-open={cleared === LAST_WAVE || undefined}>
      <path d="M8 119V56a52 52 0 0 1 104 0V119Z" fill="#8f98d6" />
      <path
        d="M8 98H24M8 78H24M8 58H24M14 32L28 41M34 11L42 27M86 11L78 27M106 32L92 41M112 58H96M112 78H96M112 98H96"
        stroke-width="1.4"
      />
      <path d="M52 2H68L66 22H54Z" fill="var(--yolk)" />
      <path d="M24 118V58a36 36 0 0 1 72 0V118Z" fill="#ffe9a3" />
      <path d="M60 118L30 44L44 28ZM60 118L52 24H68ZM60 118L76 28L90 44Z" fill="#fff" stroke="none" />
      <path d="M60 60c9 0 15 14 15 24a15 15 0 0 1-30 0c0-10 6-24 15-24ZM48 118l4-18h16l4 18Z" fill="var(--yolk)" />
      <g class="doors-leaf">{leaf}</g>
      <g transform="matrix(-1 0 0 1 120 0)">
        <g class="doors-leaf">{leaf}</g>
      </g>
      {Array.from({ length: LAST_WAVE }, (_, bolt) => (
        <g key={bolt} class="doors-bolt" data-drawn={bolt < cleared || undefined}>
          <rect x="40" y={104 - bolt * 12.5} width="40" height="8" rx="3" fill="#d5dbe8" />
          <circle cx="60" cy={108 - bolt * 12.5} r="4.6" fill="var(--ember)" />
        </g>
      ))}
    </svg>
  );
}
