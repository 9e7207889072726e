import type { PlayerView } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { placed } from '../art/pen.ts';
import { drawProtester, type Pose, type Protester } from '../art/protester.ts';
import { colourOf } from '../art/teams.ts';
import { hidesCode } from '../browser/route.ts';
import { Drawing } from './drawing.tsx';
import './player.css';

export type Person = Pick<PlayerView, 'name' | 'look' | 'figure' | 'bot' | 'isProgram'> & { team?: number | null };

export function protesterOf(person: Person, throwing = 0): Protester {
  const { look, bot, isProgram = false, figure, team } = person;
  return { colour: colourOf(person), look, bot: bot !== null || isProgram, figure, team, throwing };
}

/** Changes whenever their picture does. */
export function appearanceOf(person: Person): string {
  return JSON.stringify(protesterOf(person));
}

/** A name as plain text that reorders nothing around it. */
export function Name({ of }: { of: Pick<Person, 'name'> }): VNode {
  return (
    <bdi class="name" translate={false}>
      {of.name}
    </bdi>
  );
}

/** Only a teacher and its owner have one to show, and a tab that hides the code is taken to be on a shared screen. */
export function RealName({ of: { realName } }: { of: { realName?: string | undefined } }): VNode | null {
  return realName && !hidesCode.value ? <Name of={{ name: realName }} /> : null;
}

/** Their face on their colour. */
export function Avatar({ of }: { of: Person }): VNode {
  return (
    <span class="avatar" style={{ background: colourOf(of) }}>
      <Drawing
        of={appearanceOf(of)}
        draw={(ctx) =>
          placed(ctx, { x: 0.54, y: 1.72, scale: 1.02 }, () =>
            drawProtester(ctx, { ...protesterOf(of), pose: 'portrait' }),
          )
        }
      />
    </span>
  );
}

export function Figure({ of, pose = 'ready', detail = 160 }: { of: Person; pose?: Pose; detail?: number }): VNode {
  return (
    <Drawing
      class="figure"
      width={1.6}
      height={1.8}
      detail={detail}
      of={appearanceOf(of) + pose}
      draw={(ctx) => placed(ctx, { x: 0.8, y: 1.76 }, () => drawProtester(ctx, { ...protesterOf(of), pose }))}
    />
  );
}
