import { plural, t } from '@lingui/core/macro';
import type { Pupil } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { language } from '../../../language/language.ts';
import { wordAttempts } from '../wording/progress.ts';
import { wordSlip } from '../wording/slips.ts';
import { wordStage } from '../wording/stages.ts';
import { type GridProps, PupilName } from './grid.tsx';

/** Beside the grid, in which a stuck pupil may be scrolled out of sight. */
export function StuckPupils({ stages, pupils, player, onShow }: Omit<GridProps, 'now'>): VNode {
  const count = pupils.length;
  return (
    <section class="karel-stuck panel" data-empty={count === 0 || undefined}>
      <h3>
        {count === 0 ? t`Nobody is stuck` : plural(pupils.length, { one: '# needs a hand', other: '# need a hand' })}
      </h3>
      {count === 0 && (
        <p class="quiet">{t`Whoever keeps failing at a stage shows up here. Only you see this screen.`}</p>
      )}
      <ul>
        {pupils.map((pupil) => (
          <li key={pupil.player}>
            <button type="button" onClick={() => onShow(pupil.player)}>
              <PupilName of={player(pupil.player)} />
              <Trouble pupil={pupil} stages={stages} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Wording a syntax error parses the program, so it is done once. */
function Trouble({ pupil, stages }: { pupil: Pupil } & Pick<GridProps, 'stages'>): VNode {
  return useMemo(
    () => (
      <>
        <strong>
          <bdi>{wordStage(stages[pupil.marks.length - 1] ?? pupil).title}</bdi> · {wordAttempts(pupil.attempts)}
        </strong>
        <span>{wordSlip(pupil)}</span>
      </>
    ),
    [pupil, language.value],
  );
}
