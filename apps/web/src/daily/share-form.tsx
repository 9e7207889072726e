import { t } from '@lingui/core/macro';
import { cleanName } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { linkForOthers } from '../browser/site.ts';
import { plazaPath } from '../games/eggs/modes/puzzle/plaza-path.ts';
import { withLanguage } from '../language/language.ts';
import type { Attempt, Score } from '../shell/diary.ts';
import { playerName } from '../shell/identity.ts';
import { NameField } from '../shell/name-field.tsx';
import { Button } from '../ui/button.tsx';
import { copyText } from '../ui/copy.ts';
import { fleetLines } from './attempts.ts';
import { wordDare } from './duel.tsx';
import { resultPath } from './plaza-link.ts';

interface ShareFormProps {
  attempt: Attempt;
  score: Score;
  /** The result in words, a line each. */
  figures: (string | false)[];
}

export function ShareForm({ attempt: { seed, eggs }, score, figures }: ShareFormProps): VNode {
  const share = (event: Event): void => {
    event.preventDefault();
    const name = cleanName(playerName.value);
    const dare = name && wordDare({ name, points: score.points });
    const address = withLanguage(linkForOthers(name && eggs ? resultPath(seed, name, eggs) : plazaPath(seed)));
    copyText([`Oscurilandia · ${seed}`, ...figures, ...fleetLines(score), dare, address].filter(Boolean).join('\n'));
  };
  return (
    <form class="stack" onSubmit={share}>
      <p>{t`Paste your result in a chat. Whoever follows its link plays this plaza, and only then sees your eggs.`}</p>
      <NameField />
      <Button type="submit" tone="primary" size="large" icon="copy">
        {t`Copy my result`}
      </Button>
    </form>
  );
}
