import { t } from '@lingui/core/macro';
import { accuracyOf, type Judgement, judgeEggs, type PlazaRecording, replaySolo } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { PuzzleReplay } from '../games/eggs/modes/puzzle/replay.tsx';
import { wordJudgement } from '../games/eggs/modes/puzzle/review.ts';
import { isolated } from '../language/language.ts';
import type { Replayer } from '../table/game-ui.ts';
import { ReplayPlayer } from '../table/replay-player.tsx';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import type { Person } from '../ui/player.tsx';
import { me } from './people.ts';
import './review.css';

const WORST_SHOWN = 3;
const VERDICTS: Judgement['verdict'][] = ['best', 'scouting', 'loose'];

const replayer: Replayer<PlazaRecording> = {
  times: ({ eggs }) => Array(eggs.length + 1).fill(0),
  frameMs: 600,
  Frame: ({ recording, frame, person }) => <PuzzleReplay plaza={recording} count={frame} person={person} />,
};

interface EggsProps {
  seed: string;
  eggs: number[];
}

export const wordWatch = ({ name }: Person): string => t`Watch ${{ name: isolated(name) }}’s eggs`;

export function EggByEgg({ seed, eggs, thrower, from = 0 }: EggsProps & { thrower: Person; from?: number }): VNode {
  const { recording } = useMemo(() => replaySolo(seed, eggs), [seed, eggs]);
  const placings = recording.players.map((id) => ({ ...thrower, id }));
  return (
    <div class="review-board stack">
      <ReplayPlayer key={from} replayer={replayer} recording={recording} placings={placings} from={from} />
    </div>
  );
}

/** Opens on a summary, which leads to the worst eggs. */
export function Review({ seed, eggs }: EggsProps): VNode {
  const judgements = useMemo(() => judgeEggs(replaySolo(seed, eggs).recording), [seed, eggs]);
  const [shown, show] = useState<number>();
  const worst = judgements
    .map((judgement, egg) => ({ ...judgement, egg }))
    .filter(({ verdict }) => verdict === 'loose')
    .sort((a, b) => a.quality - b.quality)
    .slice(0, WORST_SHOWN);

  if (shown !== undefined) {
    const place = worst.findIndex(({ egg }) => egg === shown);
    const next = place < 0 ? undefined : worst[place + 1];
    return (
      <>
        <EggByEgg seed={seed} eggs={eggs} thrower={me()} from={shown} />
        <div class="row">
          <Button size="small" onClick={() => show(undefined)}>{t`Summary`}</Button>
          {next && <Button size="small" onClick={() => show(next.egg)}>{t`Next worst egg`}</Button>}
        </div>
      </>
    );
  }
  const names = { best: t`Well aimed`, scouting: t`Scouting`, loose: t`Loose` };
  return (
    <>
      <p class="review-accuracy">{t`${{ accuracy: accuracyOf(judgements) }}% accuracy`}</p>
      <p class="quiet">{t`Each egg is weighed against the best that the clues allowed, whether or not it hit.`}</p>
      <p class="review-eggs" aria-hidden="true">
        {judgements.map(({ verdict }, egg) => (
          <i key={egg} data-verdict={verdict} />
        ))}
      </p>
      <ul class="review-eggs review-key">
        {VERDICTS.map((verdict) => (
          <li key={verdict}>
            <i data-verdict={verdict} /> {names[verdict]}
            <strong>{judgements.filter((judgement) => judgement.verdict === verdict).length}</strong>
          </li>
        ))}
      </ul>
      <h3>{worst.length > 0 ? t`Your worst eggs` : t`Not one loose egg!`}</h3>
      {worst.map((judgement) => (
        <button key={judgement.egg} type="button" class="review-worst" onClick={() => show(judgement.egg)}>
          <span>{wordJudgement(judgement)}</span> <Icon name="eye" />
        </button>
      ))}
      <Button icon="play" onClick={() => show(0)}>{t`See every egg`}</Button>
    </>
  );
}
