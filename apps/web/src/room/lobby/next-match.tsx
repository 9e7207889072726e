import { t } from '@lingui/core/macro';
import type { GameTypes } from '@oscurilandia/core';
import { TEAM_COUNTS } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { catalog, listingOf } from '../../games/catalog.ts';
import type { GameUi, SettingsProps } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { isHost, ownSeat, type RoomProps } from '../session.ts';
import { billOf } from './bill.ts';
import { Rules } from './rules.tsx';
import './next-match.css';

const MatchPicker = lazy(async () => (await import('../dialogs/match-picker.tsx')).MatchPicker);
const ClassSwitch = lazy(async () => (await import('../dialogs/house-rules.tsx')).ClassSwitch);
const Playlist = lazy(async () => (await import('../night/playlist.tsx')).Playlist);

/** The match that Start would begin, and the ways to change it. */
export function NextMatch({ session, state, ui }: RoomProps & { ui: GameUi }): VNode {
  const [open, setOpen] = useState<'picker' | 'rules'>();
  const close = (): void => setOpen(undefined);
  const game = listingOf(state.game) ?? catalog[0];
  const hosts = isHost(state);
  const me = ownSeat(state);
  const { name, picture, sentence, note } = billOf(game, ui, state.options);
  const settings: SettingsProps<GameTypes> = {
    options: state.options,
    players: state.players,
    me,
    classSwitch: hosts ? <ClassSwitch session={session} state={state} /> : undefined,
    sheet: state.sheet?.game === game.id ? state.sheet : undefined,
    loadout: me?.loadout ?? null,
    configure: hosts ? (options) => session.send({ type: 'configure', game: game.id, options }) : undefined,
    setLoadout: me && ((loadout) => session.send({ type: 'loadout', loadout: loadout as Record<string, unknown> })),
  };
  const teams = state.teamPlay !== 'none' && game.seats.max > 2 && !game.isTaught?.(state.options) && (
    <Choice
      label={t`Teams`}
      value={state.teams}
      options={TEAM_COUNTS}
      show={(count) => count || t({ message: 'None', context: 'teams' })}
      onChange={hosts ? (count) => session.send({ type: 'teams', count }) : undefined}
    />
  );
  return (
    <section class="card stack next-match" aria-label={t`Next match`}>
      <div class="next-match-bill">
        <img src={picture} alt="" width={160} height={120} />
        <div>
          <h2>{name}</h2>
          {note && <p class="quiet">{note}</p>}
          <p>{sentence}</p>
        </div>
      </div>
      {(hosts || ui.FineSettings) && (
        <div class="row next-match-actions">
          {hosts && <Button size="small" icon="grid" onClick={() => setOpen('picker')}>{t`Change`}</Button>}
          {ui.FineSettings && (
            <DialogButton title={t`Settings`} icon={hosts ? 'edit' : 'eye'}>
              <div class="settings">
                <ui.FineSettings {...settings} />
                {teams}
              </div>
            </DialogButton>
          )}
          {hosts && (
            <span class="next-match-help">
              <Button size="small" icon="help" label={t`How to play`} onClick={() => setOpen('rules')} />
            </span>
          )}
        </div>
      )}
      {state.playlist.length > 0 && <Playlist session={session} state={state} />}
      <div class="settings">
        <ui.Settings {...settings} />
        {!ui.FineSettings && teams}
      </div>
      {open === 'picker' && hosts && <MatchPicker session={session} state={state} onClose={close} />}
      {open === 'rules' && (
        <Dialog title={name} onClose={close}>
          <Rules ui={ui} options={state.options} teaches />
        </Dialog>
      )}
    </section>
  );
}
