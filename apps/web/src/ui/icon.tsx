import type { VNode } from 'preact';
import './icon.css';

const SPEAKER = 'M4 9.5v5h3.5l4.5 4v-13l-4.5 4Z';
const EYE = 'M2.5 12Q12 0 21.5 12Q12 24 2.5 12ZM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5';
const WAVES = 'M3 9.5q9-8 18 0M6.5 13.5q5.5-4.8 11 0M12 18h.01';

/** Strokes on a 24×24 grid. */
const PATHS = {
  bot: 'M5 9h14v10H5ZM12 9V5M9.5 13.5v1M14.5 13.5v1M2 13v3M22 13v3',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4',
  chart: 'M4 4v16h16M8 15l4-5l3 3l5-7',
  check: 'M5 12.5l5 5l9-11',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  crown: 'M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11Z',
  dice: 'M4 4h16v16H4ZM8.5 8.5h.01M15.5 15.5h.01M12 12h.01M15.5 8.5h.01M8.5 15.5h.01',
  download: 'M12 4v11M7 11l5 5l5-5M5 20h14',
  edit: 'M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4',
  exit: 'M10 4H4v16h6M10 12h11M17 8l4 4l-4 4',
  eye: EYE,
  eyeOff: `${EYE}M4 20L20 4`,
  flag: 'M5 21V4h14l-3 4.5l3 4.5H5',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  grid: 'M4 4h16v16H4ZM4 12h16M12 4v16',
  help: 'M8 8.5a4 4 0 1 1 6 3.5q-2 1-2 3M12 20h.01',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01',
  lock: 'M5 11h14v9H5ZM8 11V8a4 4 0 0 1 8 0v3',
  map: 'M3 6l6-2l6 2l6-2v14l-6 2l-6-2l-6 2ZM9 4v14M15 6v14',
  menu: 'M4 6h16M4 12h16M4 18h16',
  minus: 'M5 12h14',
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  next: 'M5 5l10 7l-10 7ZM19 5v14',
  offline: `${WAVES}M4 20L20 4`,
  online: WAVES,
  pause: 'M8 5v14M16 5v14',
  picture: 'M4 5h16v14H4ZM4 16l5-5l7 8M15.5 9.5h.01',
  play: 'M7 4.5l12 7.5l-12 7.5Z',
  plus: 'M12 5v14M5 12h14',
  previous: 'M19 5L9 12l10 7ZM5 5v14',
  again: 'M4.5 13a7.5 7.5 0 1 0 2-6L4 9.5M4 4.5v5h5',
  screen: 'M3 5h18v11H3ZM8 20h8M12 16v4',
  share: 'M12 15V3M8 7l4-4l4 4M7 11H5v9h14v-9h-2',
  smile: 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M8 14q4 4.5 8 0M9 9.5h.01M15 9.5h.01',
  sound: `${SPEAKER}M15.5 9q2.5 3 0 6M18.5 6.5q4.5 5.5 0 11`,
  up: 'M12 19V5M6 11l6-6l6 6',
} as const;

export type IconName = keyof typeof PATHS;

/** Without a `label` it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={label === undefined}>
      <path d={PATHS[name]} />
    </svg>
  );
}
