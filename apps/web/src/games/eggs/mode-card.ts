import type { PlayerId } from '@oscurilandia/core';
import type { ModeTypes, Options, PlazaRecording } from '@oscurilandia/core/games/eggs';
import { createContext } from 'preact';
import type { FinaleProps, GameUi, SettingsProps, Table } from '../../table/game-ui.ts';
import type { Lazy } from '../../ui/lazy.tsx';
import type { Person } from '../../ui/player.tsx';
import type { Scene } from './art/scene.ts';

type Rule = [title: string, text: string];

/** All that the page knows of a mode. Every visitor downloads it, so whatever is large is `lazy`. */
export interface ModeCard<T extends ModeTypes = ModeTypes> extends Pick<GameUi, 'awards' | 'wordEnding'> {
  texts(): { name: string; sentence: string; rules: [Rule, Rule, Rule] };
  /** One for each rule. The first is also the card's. */
  scenes: [Scene, Scene, Scene];
  /** About how long so many rounds take. */
  length: { rounds: number; minutes: number };
  fewestPlayers?: number;
  hasHeats: boolean;
  /** The lobby offers the others first, and they make a whole night. */
  isBehindMore?: boolean;
  /** Which of the options that modes share it offers. */
  settings: Exclude<keyof Options, 'mode' | 'flightMs'>[];
  /** For the options that are its own. */
  Settings?: Lazy<SettingsProps<T>>;
  /** The rules' own `Mode.patch`. */
  patch(plaza: T['plaza'], event: T['event']): Partial<T['plaza']>;
  /** Its own, by code. */
  refusals?(): Partial<Record<string, string>>;
  Screen: Lazy<{ table: Table<T> }>;
  Lesson?: Lazy<LessonProps>;
  /** For a mode that is played together. */
  Finale?: Lazy<FinaleProps>;
  /** Shown under the results. */
  Summary?: Lazy<{ table: Table<T> }>;
  /** If its replay shows more than eggs and vehicles. */
  Replay?: Lazy<ReplayProps<never>>;
}

/** The words of the mode that is on screen, for the parts that all modes share. */
export const ModeWords = createContext({ name: '', sentence: '' });

export interface LessonProps {
  options: Pick<Options, 'mode'>;
  onDone?(): void;
}

export interface ReplayProps<Plaza extends PlazaRecording = PlazaRecording> {
  plaza: Plaza;
  /** How many of its eggs have landed. */
  count: number;
  person(id: PlayerId): Person;
}
