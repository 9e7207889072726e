import { plural, t } from '@lingui/core/macro';
import { adviseOn, type Pupil } from '@oscurilandia/core/games/karel';
import { wordMistake } from './mistakes.ts';
import { wordOutput } from './output.ts';

/** A pupil's last mistake, in the words that they were shown. */
export function wordSlip({ lastMistake: slip, source }: Pick<Pupil, 'lastMistake' | 'source'>): string {
  switch (slip?.kind) {
    case undefined:
      return '';
    case 'syntax': {
      const advice = adviseOn(source, []);
      return advice ? wordMistake(advice) : '';
    }
    case 'run': {
      const [line, report] = [slip.line, wordOutput(slip)];
      return t`Line ${line}: ${report}`;
    }
    case 'route':
      return plural(slip.rocks, { one: 'It runs, but leaves # rock.', other: 'It runs, but leaves # rocks.' });
    case 'empty':
      return t`The program has no command to run.`;
  }
}
