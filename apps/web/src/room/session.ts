import { t } from '@lingui/core/macro';
import { Connection, type Status } from '@oscurilandia/client';
import type { GameTypes, Ms, PlayerId } from '@oscurilandia/core';
import type { Answer, PlayerView, Reacted, Reaction, RoomCommandInput } from '@oscurilandia/core/room';
import type { Handshake, State } from '@oscurilandia/protocol';
import { signal } from '@preact/signals';
import { screenSeat } from '../browser/big-screen.ts';
import { siteUrl } from '../browser/site.ts';
import { listingOf } from '../games/catalog.ts';
import { playerName, token } from '../shell/identity.ts';
import { explain } from '../table/explain.ts';
import type { GameUi, Table } from '../table/game-ui.ts';

const REACTION_MS: Ms = 2600;
const REACTIONS_SHOWN = 14;

type Listener = (events: unknown[], table: Table) => void;

/** A connection as signals that the page can render. */
export class Session {
  readonly state = signal<State | undefined>(undefined);
  readonly status = signal<Status>({ is: 'connecting' });
  /** Each game's screens, once loaded. */
  readonly games = signal<Partial<Record<string, GameUi | 'loading' | 'failed'>>>({});
  readonly reactions = signal<{ id: number; player: PlayerId; reaction: Reaction; at: PlayerId | undefined }[]>([]);
  readonly #connection: Connection;
  readonly #listeners = new Set<Listener>();
  readonly #closing = new AbortController();
  #reactionsSeen = 0;

  constructor(entrance: Pick<Handshake, 'room' | 'watch' | 'claim' | 'seat'>) {
    this.#connection = new Connection({
      url: siteUrl,
      ...entrance,
      token,
      name: playerName.peek(),
      patcherOf: (game) => this.uiOf(game)?.patch,
      onState: (state, events) => this.#receive(state, events),
      onStatus: (status) => {
        this.status.value = status;
      },
      onReaction: (...reacted) => this.#showReaction(reacted),
    });
    const { signal } = this.#closing;
    const wake = (): void => void (document.hidden || this.#connection.wake());
    document.addEventListener('visibilitychange', wake, { signal });
    addEventListener('online', wake, { signal });
    addEventListener('offline', () => this.status.peek().is === 'online' && this.#connection.reconnect(), { signal });
  }

  uiOf(game: string): GameUi | undefined {
    const ui = this.games.value[game];
    return typeof ui === 'object' ? ui : undefined;
  }

  async send(command: RoomCommandInput): Promise<Answer> {
    return this.#explained(await this.#connection.send(command));
  }

  /** For what the page asks of its own accord, whose refusal is no news to the player. */
  ask<Added extends object>(command: RoomCommandInput | { type: 'screen' }): Promise<Answer<Added>> {
    return this.#connection.send(command) as Promise<Answer<Added>>;
  }

  /** After a refusal, whose status stands until the room lets this person in. */
  knockAgain(): void {
    this.#connection.reconnect();
  }

  close(): void {
    this.#closing.abort();
    this.#connection.close();
  }

  tableOf(state: State): Table {
    const player = (id: PlayerId): PlayerView => state.players.find((other) => other.id === id) ?? standIn(id, state);
    return {
      state,
      view: state.view,
      me: state.players.find(({ id, rank }) => id === state.you && rank !== null),
      isHost: isHost(state),
      isOnline: this.status.value.is === 'online',
      player,
      now: () => this.#connection.clock.now(),
      play: async <Added extends object>(move: GameTypes['command'], freshForMs?: Ms) =>
        this.#explained(await this.#connection.play(move, freshForMs)) as Answer<Added>,
      skip: () => void this.send({ type: 'next' }),
      end: () => void this.send({ type: 'end' }),
      listen: (listener) => {
        this.#listeners.add(listener);
        return () => this.#listeners.delete(listener);
      },
    };
  }

  #receive(state: State, events: unknown[]): void {
    if (events.length > 0) for (const listener of this.#listeners) listener(events, this.tableOf(state));
    this.state.value = state;
    if (!this.games.peek()[state.game]) void this.#load(state.game);
  }

  async #load(game: string): Promise<void> {
    const set = (ui: GameUi | 'loading' | 'failed'): void => {
      this.games.value = { ...this.games.peek(), [game]: ui };
    };
    set('loading');
    const loading = listingOf(game)?.load();
    set((await loading?.catch(() => undefined)) ?? 'failed');
  }

  #explained(answer: Answer): Answer {
    if (!answer.ok) explain(answer, this.uiOf(this.state.peek()?.game ?? ''));
    return answer;
  }

  #showReaction([player, reaction, at]: Reacted): void {
    const shown = { id: ++this.#reactionsSeen, player, reaction, at };
    this.reactions.value = [...this.reactions.peek(), shown].slice(-REACTIONS_SHOWN);
    setTimeout(() => {
      this.reactions.value = this.reactions.peek().filter((other) => other !== shown);
    }, REACTION_MS);
  }
}

/** What every part of a room's page is given. */
export interface RoomProps {
  session: Session;
  state: State;
}

export function ownSeat({ players, you }: State): PlayerView | undefined {
  return players.find(({ id }) => id === you);
}

export function isHost({ you, host }: State): boolean {
  return host !== null && (you ?? screenSeat.value) === host;
}

/** Someone who has left the match keeps their name and looks. */
function standIn(id: PlayerId, { departed }: State): PlayerView {
  const seat = { id, name: t`Someone who left`, look: 11, bot: null, connected: false, team: null, loadout: null };
  return {
    ...seat,
    score: 0,
    rank: null,
    total: 0,
    wins: 0,
    playsNext: false,
    ...departed.find((entrant) => entrant.id === id),
  };
}
