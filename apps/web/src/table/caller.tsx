import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { Avatar } from '../ui/player.tsx';
import { currentCall } from './calls.ts';
import './caller.css';

/** Where calls are shown. It sits in the top bar, so that it covers no board in any game. */
export function Caller({ state }: { state: State }): VNode {
  const line = state.phase === 'playing' ? currentCall.value : undefined;
  return (
    <div class="caller" aria-live="polite">
      {line && (
        <p key={line.id} data-priority={line.priority}>
          {line.about && <Avatar of={line.about} />}
          <span>{line.text}</span>
        </p>
      )}
    </div>
  );
}
