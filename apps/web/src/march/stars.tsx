import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import './stars.css';

const STAR = 'M12 2.5l3 6l6.6 1l-4.8 4.6l1.1 6.6l-5.9-3.1l-5.9 3.1l1.1-6.6l-4.8-4.6l6.6-1Z';

export function Star({ isWon = true }: { isWon?: boolean }): VNode {
  return (
    <svg class="march-star" viewBox="0 0 24 24" data-won={isWon || undefined} aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="march-stars" role="img" aria-label={t`${count} of 3 stars`}>
      {[1, 2, 3].map((place) => (
        <Star key={place} isWon={place <= count} />
      ))}
    </span>
  );
}
