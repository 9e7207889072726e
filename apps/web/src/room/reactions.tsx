import { t } from '@lingui/core/macro';
import { REACTIONS, type Reaction } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { playerColour } from '../art/palette.ts';
import { scatter } from '../art/pen.ts';
import angry from '../art/reactions/angry.svg';
import clap from '../art/reactions/clap.svg';
import cry from '../art/reactions/cry.svg';
import laugh from '../art/reactions/laugh.svg';
import love from '../art/reactions/love.svg';
import wow from '../art/reactions/wow.svg';
import { returnToBoard } from '../board/focus.ts';
import { Button } from '../ui/button.tsx';
import { Name } from '../ui/player.tsx';
import type { RoomProps } from './session.ts';
import './reactions.css';

const PICTURES: Record<Reaction, string> = { laugh, wow, cry, angry, love, clap };

const reactionNames = (): Record<Reaction, string> => ({
  laugh: t`Ha ha`,
  wow: t`Wow`,
  cry: t`Oh no`,
  angry: t`Grr`,
  love: t`Love it`,
  clap: t`Bravo`,
});

export function ReactionButtons({ session }: Pick<RoomProps, 'session'>): VNode {
  const [isOpen, setOpen] = useState(false);
  const react = (reaction: Reaction): void => {
    setOpen(false);
    returnToBoard();
    void session.send({ type: 'react', reaction });
  };
  return (
    <div class="reactions" data-open={isOpen || undefined}>
      <Button tone="ghost" icon="smile" label={t`React`} pressed={isOpen} onClick={() => setOpen(!isOpen)} />
      <div>
        {REACTIONS.map((reaction) => (
          <Button key={reaction} tone="ghost" label={reactionNames()[reaction]} onClick={() => react(reaction)}>
            <img src={PICTURES[reaction]} alt="" width={48} height={48} />
          </Button>
        ))}
      </div>
    </div>
  );
}

export function FloatingReactions({ session, state }: RoomProps): VNode {
  const { player } = session.tableOf(state);
  return (
    <div class="floating-reactions" role="log" aria-live="off">
      {session.reactions.value
        .filter(({ at }) => at === undefined)
        .map(({ id, player: sender, reaction }) => (
          <p key={id} style={{ right: `${scatter(id, 0) * 9}rem` }}>
            <img src={PICTURES[reaction]} alt={reactionNames()[reaction]} width={48} height={48} />
            <span class="tag" style={{ background: playerColour(player(sender).look) }}>
              <Name of={player(sender)} />
            </span>
          </p>
        ))}
    </div>
  );
}
