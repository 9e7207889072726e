import type { GameTypes, Ms, PlayerId, Refused } from '@oscurilandia/core';
import type { Answer, MatchResult, Placing, PlayerView } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { ComponentType, VNode } from 'preact';
import type { Emblem } from '../art/emblems.ts';
import type { Person } from '../ui/player.tsx';

/** What the page knows of a game before it loads it. Keep it small: every visitor downloads it. */
export interface GameListing {
  id: string;
  /** A picture's address. */
  cover: string;
  texts(): { name: string; blurb: string };
  seats: { min: number; max: number };
  /** In place of `seats.min`, where it depends on the options. */
  fewestPlayers?(options: unknown): number | undefined;
  /** What the page's own rooms begin with, where that is not the default on the wire. */
  options?: Record<string, unknown>;
  /** Teaches a newcomer before Play now, where only bots are kept waiting. False if they back out. */
  teach?(): Promise<boolean>;
  /** Its ways to play. Without them, it is offered as it is, behind More. Those in front make a whole night. */
  presets?: { name(): string; options: Record<string, unknown>; isInFront: boolean }[];
  /** What the page adds to these options when it sets them up. */
  defaultsFor?(options: Record<string, unknown>): Record<string, unknown>;
  /** Whether these options make a lesson, which has no teams and may start before anyone has come. */
  isTaught?(options: unknown): boolean;
  /** What the class switch sets. */
  classOptions?: Record<string, unknown>;
  load(): Promise<GameUi>;
}

export interface GameUi<T extends GameTypes = GameTypes> {
  /** The rules' own `patch`, if they have one. */
  patch?(view: T['view'], event: T['event']): T['view'];
  /** Words the game's own refusals, or gives null for one that its screen has explained. The room words the rest. */
  wordRefusal(refused: Refused<string>): string | null | undefined;
  /** The rules in three pictures. */
  rules(options: T['options']): { picture: string; title: string; text: string }[];
  /** What to call the game under these options, if it has modes. */
  variant?(options: T['options']): string;
  /** How the lobby announces these options, or a preset's, if it has modes. */
  bill?(options: T['options']): Bill;
  /** For someone who is new to these options: a few guided moves, shown in the lobby in place of the rules. */
  lesson?(options: T['options']): ComponentType<{ options: T['options'] }> | undefined;
  /** The host's options and each player's loadout, in the lobby. */
  Settings: ComponentType<SettingsProps<T>>;
  /** Options that few hosts change. The lobby keeps them, and the teams, behind a button. */
  FineSettings?: ComponentType<SettingsProps<T>>;
  /** The whole match, inside a `MatchLayout`. It is shown for a finished match too. */
  Match: ComponentType<{ table: Table<T> }>;
  /** While it is true, the podium waits: the screen is still playing the match's last move. It must read a signal. */
  isShowingEnd?(): boolean;
  /** Such a match has no podium, and keeps its own screen once it is over. */
  ranksNobody?(view: T['view']): boolean;
  /** A pause does not cover the screen of someone who only oversees the match. */
  oversees?(view: T['view']): boolean;
  /** What a score counts, if not points. */
  scoreName?(): string;
  /** Words the game's own `result.reason`. The room words the rest. */
  wordEnding?(result: MatchResult): string | undefined;
  /** More columns for the results, the history and the download, from `result.facts`. Old results have no facts. */
  columns?(result: MatchResult): Column[];
  /** What is worth a prize in `result.facts`, the most telling first. The room shows a few that have holders. */
  awards?(result: MatchResult): Award[];
  /** What the host is offered beside a rematch: one tap changes these options and starts. */
  sequel?(options: T['options']): { label: string; options: Partial<T['options']> } | undefined;
  /** Takes the podium's place, if the match was played together and counted. */
  Finale?: ComponentType<FinaleProps>;
  /** Shown under the results. */
  Summary?: ComponentType<{ table: Table<T> }>;
  /** What a link made with `gameLinkPath` opens, in place of the home page's card. */
  Linked?: ComponentType<LinkedProps>;
  /** Through `import()`: nobody needs it in order to play. */
  loadReplayer?(): Promise<Replayer>;
}

export interface FinaleProps {
  result: MatchResult;
  /** Everyone who played. */
  people: Placing[];
}

export interface Bill {
  name: string;
  /** Its address. */
  picture: string;
  sentence: string;
  /** Such as how long it takes. */
  note?: string;
}

export interface Column {
  heading: string;
  of(player: PlayerId): string | number;
  /** It ranks those who are level on the score, and the podium shows it for them. */
  breaksTies?: boolean;
}

export interface LinkedProps {
  query: URLSearchParams;
  /** Makes a room with these options, and goes in. */
  open(options: object, into: 'lobby' | 'alone'): void;
}

/** How to show what the game archived of one board. The page's one player has the controls. */
export interface Replayer<Recording = unknown> {
  /** When each frame happened, from the board's start. Frame 0 is the board before any move. */
  times(recording: Recording): Ms[];
  /** How long each frame stays while it plays. */
  frameMs: Ms;
  /** It stays mounted from frame to frame. `replay-player.css` has classes for its board and its caption. */
  Frame(props: FrameProps<Recording>): VNode;
}

export interface FrameProps<Recording> {
  recording: Recording;
  frame: number;
  person(id: PlayerId): Person;
}

export interface Award {
  title: string;
  emblem: Emblem;
  /** Everyone of whom the title and the line are true: see `awardsFor`. */
  holders: PlayerId[];
  line: string;
}

export interface SettingsProps<T extends GameTypes> {
  options: T['options'];
  players: PlayerView[];
  /** A spectator has none. */
  me: PlayerView | undefined;
  /** Changes the options given; null restores a default. Only the host has it. */
  configure: ((changes: { [Name in keyof T['options']]?: T['options'][Name] | null }) => Promise<Answer>) | undefined;
  /** For the host: the room's class switch, for a game to place. */
  classSwitch?: VNode | undefined;
  /** What this game's last lesson left, for its teacher. */
  sheet?: State['sheet'];
  /** Null until this player has chosen one. */
  loadout: T['loadout'] | null;
  /** A spectator does not have it. */
  setLoadout: ((loadout: T['loadout']) => Promise<Answer>) | undefined;
}

/** As much of a room's state as a match needs, so that it can also be played without one. */
export type TableState = Pick<
  State,
  'you' | 'players' | 'departed' | 'teamPlay' | 'phase' | 'deal' | 'paused' | 'clockRunning' | 'result'
>;

/** A match as one person sees it at one instant, and what they can do about it. */
export interface Table<T extends GameTypes = GameTypes> {
  state: TableState;
  view: T['view'];
  /** This person, if they are one of the match's players. */
  me: PlayerView | undefined;
  isHost: boolean;
  /** While false, the clock stands and moves wait in the outbox. */
  isOnline: boolean;
  /** How to get in, for those who only watch. It is shown under the standings. */
  invite?: VNode | undefined;
  /** Parts of the room's page, for a game to place. Only someone with a seat in a room has them. */
  room?: { invite: VNode; handover(player: PlayerId): VNode } | undefined;
  /** Also someone who has left the match. */
  player(id: PlayerId): PlayerView;
  /** Match time. Show it through `usePolled`. */
  now(): Ms;
  /** A refusal is shown to the player before it is returned. */
  play<Added extends object = object>(move: T['command'], freshForMs?: Ms): Promise<Answer<Added>>;
  /** The host cuts short the wait between boards. */
  skip(): void;
  /** The host ends the match. */
  end(): void;
  /** Hears what led to each new view, before it is rendered. After a reload or a gap there is only the view. */
  listen(listener: (events: T['event'][], table: Table<T>) => void): () => void;
}

/** The room treats every game's types alike. It hands a game only the views and events that came with its id. */
export function forAnyRoom<T extends GameTypes>(ui: GameUi<T>): GameUi {
  return ui as unknown as GameUi;
}
