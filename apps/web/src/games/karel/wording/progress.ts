import { plural, t } from '@lingui/core/macro';
import type { Progress } from '@oscurilandia/core/games/karel';

const PROGRESS: Record<Progress, () => string> = {
  done: () => t({ message: 'Done', context: 'a stage' }),
  trying: () => t({ message: 'Trying', context: 'a pupil, at a stage' }),
  stuck: () => t({ message: 'Stuck', context: 'a pupil, at a stage' }),
  'not-started': () => t({ message: 'Not started', context: 'a stage' }),
};

export function wordProgress(progress: Progress): string {
  return PROGRESS[progress]();
}

export function wordAttempts(attempts: number): string {
  return plural(attempts, { one: '# attempt', other: '# attempts' });
}
