import type { CluedView } from '../../clues.ts';
import type { Landing, ModeTypes, Options, Throw } from '../../types.ts';

export const PUZZLE_EGGS = 32;

export interface PuzzleTypes extends ModeTypes {
  options: Options & { seed?: string };
  command: Throw;
  plaza: PuzzleView;
  event: Landing<Partial<PuzzleView>>;
}

export interface PuzzleView extends CluedView {
  /** Null for someone who watches. */
  eggsLeft: number | null;
}
