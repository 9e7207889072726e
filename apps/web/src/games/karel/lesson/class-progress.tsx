import { plural, t } from '@lingui/core/macro';
import type { KarelTypes, LessonView } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { Clock } from '../../../table/clock.tsx';
import type { Table } from '../../../table/game-ui.ts';
import { Icon } from '../../../ui/icon.tsx';
import { WorldPicture } from '../art/pictures.tsx';
import { wordStage } from '../wording/stages.ts';
import './class-progress.css';

const PICTURE_PIXELS = 260;

/** For the projector: what the class has done together. It is sent no name and no mistake, and so can show none. */
export function ClassProgress({ table, lesson }: { table: Table<KarelTypes>; lesson: LessonView }): VNode {
  const { view, invite } = table;
  const { stages, tally } = lesson;
  const { pupils = 0, cleared = [] } = tally ?? {};
  const total = cleared.reduce((sum, count) => sum + count, 0);
  const rows = Math.ceil(Math.sqrt(stages.length / 3.5));
  return (
    <div class="karel-class">
      <div class="karel-class-total panel">
        <div>
          <h2 class="shout">
            {total === 0
              ? t`Program the robot to take every rock.`
              : plural(total, { one: '# stage cleared together', other: '# stages cleared together' })}
          </h2>
          {view.endsAt !== null && !view.over && <Clock endsAt={view.endsAt} now={table.now} />}
        </div>
        <Bar share={total / (pupils * stages.length || 1)} />
        <p>{view.over ? t`The lesson is over` : plural(pupils, { one: '# pupil', other: '# pupils' })}</p>
      </div>
      {invite && !view.over && <div class="karel-class-invite card">{invite}</div>}
      <ol style={{ '--across': Math.ceil(stages.length / rows) }}>
        {stages.map((stage, place) => {
          const count = cleared[place] ?? 0;
          return (
            <li key={place} class="card" data-all={(count > 0 && count === pupils) || undefined}>
              <h3>
                <bdi>{wordStage(stage).title}</bdi>
              </h3>
              {stage.start && <WorldPicture world={stage.start} side={PICTURE_PIXELS} />}
              <p>
                <Bar share={count / (pupils || 1)} />
                <Icon name="check" label={t({ message: 'Done', context: 'a stage' })} />
                <strong key={count}>{count}</strong>
              </p>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Bar({ share }: { share: number }): VNode {
  return (
    <span class="karel-class-bar">
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}
