import { plural, t } from '@lingui/core/macro';
import { type KarelTypes, type ShownProgram, STAGES } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import type { Table } from '../../../table/game-ui.ts';
import { shortest as shortestEver, useCourse } from '../course.ts';
import { Listing } from '../editor/listing.tsx';
import { RacerLine, racersByRank } from './racers.tsx';

/** Everyone's programs side by side, the winner's first. */
export function Programs({ table }: { table: Table<KarelTypes> }): VNode {
  useCourse(table.view);
  const racers = racersByRank(table);
  const { stage, seat } = table.view;
  const isAlone = racers.length === 1 && seat !== null;
  const [par = 0, best] = stage === null ? [] : [STAGES[stage]?.par, shortestEver.value[stage]];
  const cleared = Object.keys(shortestEver.value).length;
  const winningLengths = racers.flatMap(({ wonAt, program }) => (wonAt !== null && program ? program.length : []));
  const shortest = new Set(winningLengths).size > 1 ? Math.min(...winningLengths) : undefined;
  return (
    <section class="karel-programs">
      <h2>{isAlone ? t`Your program` : t`Everyone’s programs`}</h2>
      {par > 0 && (
        <p>
          {plural(par, { one: 'Par is # statement.', other: 'Par is # statements.' })}{' '}
          {isAlone && best !== undefined && t`Your shortest has ${best}.`}{' '}
          {isAlone && t`You have cleared ${cleared} of ${{ stages: STAGES.length - 1 }} stages.`}
        </p>
      )}
      <ol>
        {racers.map(({ program, ...racer }) =>
          program === null ? null : (
            <li key={racer.player} class="card">
              <RacerLine start={table.view.start} person={table.player(racer.player)} {...racer} />
              <p class="quiet">
                {program.source === '' ? t`Ran nothing.` : wordSize(program)}{' '}
                {racer.wonAt !== null && program.length === shortest && (
                  <span class="tag karel-shortest">{t({ message: 'Shortest', context: 'program' })}</span>
                )}
              </p>
              {program.cut && <p class="quiet">{t`The beginning is not shown.`}</p>}
              {program.source !== '' && <Listing source={program.source} />}
            </li>
          ),
        )}
      </ol>
    </section>
  );
}

function wordSize({ steps, length }: ShownProgram): string {
  return t`${plural(steps, { one: `${steps} step`, other: `${steps} steps` })}, ${plural(length, { one: '# statement', other: '# statements' })}`;
}
