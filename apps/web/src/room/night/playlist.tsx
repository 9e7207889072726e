import { isSetUpFor } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { isBigScreen } from '../../browser/big-screen.ts';
import { counted, translated } from '../../language/language.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { isHost, type RoomProps } from '../session.ts';
import { isNightOver, nameOf, setUp } from './offers.ts';
import { PlaylistEditor } from './playlist-editor.tsx';
import './playlist.css';

const t = translated({
  en: {
    title: 'Tonight’s playlist',
    vote: 'Vote for what is next',
    voteElsewhere: 'Vote on your phone for what is next',
    edit: 'Edit the playlist',
    played: 'played',
    votes: (count: number) => counted(count, 'vote', 'votes'),
  },
  es: {
    title: 'La lista de la noche',
    vote: 'Vota por lo que sigue',
    voteElsewhere: 'Vota en tu teléfono por lo que sigue',
    edit: 'Editar la lista',
    played: 'jugada',
    votes: (count) => counted(count, 'voto', 'votos'),
  },
});

/** The night's matches. A player's tap is a vote. So is the host's, except in the lobby, where it sets the match up. */
export function Playlist({ session, state }: RoomProps): VNode {
  const { playlist, you, phase } = state;
  const chooses = isHost(state) && phase === 'lobby';
  const next = playlist.find((item) => phase === 'lobby' && !item.isPlayed && isSetUpFor(item, state));
  const isVoting = you !== null && !chooses && !isNightOver(state);
  return (
    <div class="playlist">
      <h3>{isVoting ? t().vote : isBigScreen.value ? t().voteElsewhere : t().title}</h3>
      <ol>
        {playlist.map((item, index) => {
          const isMine = you !== null && item.votes.includes(you);
          return (
            <li key={index}>
              <button
                type="button"
                class="button"
                data-size="small"
                data-tone={item === next ? 'primary' : 'plain'}
                aria-current={item === next}
                aria-pressed={isVoting ? isMine : undefined}
                disabled={item.isPlayed || !(chooses || isVoting)}
                data-played={item.isPlayed || undefined}
                onClick={() => session.send(chooses ? setUp(item) : { type: 'vote', item: isMine ? null : index })}
              >
                {item.isPlayed && <Icon name="check" label={t().played} />}
                {item === next && <Icon name="play" />}
                {nameOf(item)}
                {item.votes.length > 0 && (
                  <span class="tag" role="img" aria-label={t().votes(item.votes.length)}>
                    {item.votes.length}
                  </span>
                )}
              </button>
            </li>
          );
        })}
        {chooses && (
          <li>
            <DialogButton title={t().edit} icon="edit">
              <PlaylistEditor session={session} state={state} />
            </DialogButton>
          </li>
        )}
      </ol>
    </div>
  );
}
