import { t } from '@lingui/core/macro';
import { COMMAND_NAMES } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import type { Pilot } from './pilot.ts';

type Command = (typeof COMMAND_NAMES)[number];

const LABELS: Record<Command, () => string> = {
  move: () => t({ message: 'Move', context: 'robot command' }),
  turnLeft: () => t({ message: 'Turn left', context: 'robot command' }),
  pickRock: () => t({ message: 'Pick', context: 'robot command: pick up a rock' }),
  putRock: () => t({ message: 'Put', context: 'robot command: fill a trap' }),
  showInformation: () => t({ message: 'Info', context: 'robot command' }),
};

/** Strokes on a 24×24 grid, like the page's own icons. */
const ICONS: Record<Command, string> = {
  move: 'M12 20V5M6 10.5l6-6l6 6',
  turnLeft: 'M18 20v-6a5 5 0 0 0-5-5H5M9.5 4l-5 5l5 5',
  pickRock: 'M12 10V3M8.5 6L12 2.5L15.5 6M6 21l1-5l5-2l5 2l1 5Z',
  putRock: 'M12 3v9M8 8.5l4 4l4-4M3 15h3q0 6 6 6t6-6h3',
  showInformation: 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M12 11.5v5M12 7.5h.01',
};

/** A button for each command. Each runs the line that could have been typed, and the log shows it. */
export function CommandPad({ pilot }: { pilot: Pilot }): VNode {
  return (
    <div class="karel-pad">
      {COMMAND_NAMES.map((name) => (
        <Button key={name} onClick={() => pilot.runLine(`${name}()`)}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={ICONS[name]} />
          </svg>
          {LABELS[name]()}
        </Button>
      ))}
      <Button tone="danger" onClick={() => pilot.reset()}>
        <Icon name="again" />
        {t({ message: 'Reset', context: 'the stage' })}
      </Button>
    </div>
  );
}
