import { t } from '@lingui/core/macro';
import type { Ms, PlayerId } from '@oscurilandia/core';
import { type LessonSheet, markOf, type Progress, type Pupil, progressOf } from '@oscurilandia/core/games/karel';
import type { PlayerView } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { language } from '../../../language/language.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Avatar } from '../../../ui/player.tsx';
import { useScrollSign } from '../../../ui/use-scroll-sign.ts';
import { wordAttempts, wordProgress } from '../wording/progress.ts';
import { wordSlip } from '../wording/slips.ts';
import { wordStage } from '../wording/stages.ts';
import { shownAs } from './names.ts';
import './grid.css';

export interface GridProps extends LessonSheet {
  player(id: PlayerId): PlayerView;
  now: Ms;
  onShow(player: PlayerId): void;
}

/** Pupils by stages. Rows keep their places, so that none slips from under a finger. */
export function Grid({ stages, pupils, player, now, onShow }: GridProps): VNode {
  const box = useScrollSign<HTMLDivElement>();
  return (
    <div ref={box} class="karel-grid">
      <table aria-label={t`Your class`}>
        <thead>
          <tr>
            <th scope="col">{t`Pupil`}</th>
            {stages.map((stage, place) => {
              const { title } = wordStage(stage);
              return (
                <th key={place} scope="col" title={title}>
                  <span aria-hidden="true">{stage.stage ?? [...title].slice(0, 3).join('')}</span>
                  <span class="unseen">{title}</span>
                </th>
              );
            })}
            <th scope="col">{t`Last mistake`}</th>
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <Row
              key={pupil.player}
              {...{ pupil, stages, onShow }}
              person={player(pupil.player)}
              latest={progressOf(pupil, undefined, now)}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface RowProps extends Pick<GridProps, 'stages' | 'onShow'> {
  pupil: Pupil;
  person: PlayerView;
  /** At the stage that they are on. */
  latest: Progress;
}

/** A run changes one row, and the others are not worked out again. */
function Row({ pupil, person, stages, latest, onShow }: RowProps): VNode {
  return useMemo(() => {
    const slip = wordSlip(pupil);
    return (
      <tr data-progress={latest} onClick={() => onShow(pupil.player)}>
        <th scope="row">
          <button type="button" aria-haspopup="dialog">
            <PupilName of={person} />
          </button>
        </th>
        {stages.map((_, place) => {
          const isHere = place === pupil.marks.length - 1;
          const progress = isHere ? latest : progressOf(pupil, place);
          const { attempts } = markOf(pupil, place);
          return (
            <td key={place} data-here={isHere || undefined}>
              <MarkTile progress={progress} attempts={attempts} />
              <span class="unseen">
                {wordProgress(progress)}
                {attempts > 0 && `, ${wordAttempts(attempts)}`}
              </span>
            </td>
          );
        })}
        <td title={slip}>
          <span>{slip}</span>
        </td>
      </tr>
    );
  }, [pupil, person, stages, latest, language.value]);
}

/** Each kind has a shape of its own, besides its colour. */
export function MarkTile({ progress, attempts }: { progress: Progress; attempts?: number }): VNode {
  return (
    <span class="karel-mark" data-progress={progress} aria-hidden="true">
      {progress === 'done' && <Icon name="check" />}
      {progress === 'stuck' && <b>!</b>}
      {attempts ? <span>{attempts}</span> : null}
    </span>
  );
}

/** The name that the teacher knows, over the one that others see. */
export function PupilName({ of }: { of: PlayerView }): VNode {
  const name = shownAs(of);
  return (
    <span class="karel-pupil">
      <Avatar of={of} />
      <span translate={false}>
        <bdi>{name}</bdi> {name !== of.name && <bdi>{of.name}</bdi>}
      </span>
      {!of.connected && <Icon name="offline" label={t`away`} />}
    </span>
  );
}
