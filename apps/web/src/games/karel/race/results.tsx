import { highlightCode } from '@lezer/highlight';
import type { PlayerId } from '@oscurilandia/core';
import type { KarelTypes, KarelView, RacerView, ShownProgram } from '@oscurilandia/core/games/karel';
import type { ComponentChild, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, translated } from '../../../language/language.ts';
import type { Table } from '../../game-ui.ts';
import { highlighter, karelLanguage } from '../editor/language.ts';
import { RacerLine, racersByRank, raceTime } from './racers.tsx';

const t = translated({
  en: {
    time: 'Time',
    steps: 'Steps',
    length: 'Length',
    title: 'Everyone’s programs',
    size: ({ steps, length }: ShownProgram) =>
      `${counted(steps, 'step', 'steps')}, ${counted(length, 'statement', 'statements')}`,
    shortest: 'Shortest',
    nothing: 'Ran nothing.',
    cut: 'The beginning is not shown.',
  },
  es: {
    time: 'Tiempo',
    steps: 'Pasos',
    length: 'Largo',
    title: 'Los programas de todos',
    size: ({ steps, length }) =>
      `${counted(steps, 'paso', 'pasos')}, ${counted(length, 'instrucción', 'instrucciones')}`,
    shortest: 'El más corto',
    nothing: 'No ejecutó nada.',
    cut: 'No se muestra el comienzo.',
  },
});

export function statisticsOf({ racers }: KarelView): { heading: string; of(player: PlayerId): string | number }[] {
  const reading = (read: (racer: RacerView) => string | number | undefined) => (player: PlayerId) => {
    const racer = racers.find((other) => other.player === player);
    return (racer && read(racer)) ?? '–';
  };
  return [
    { heading: t().time, of: reading(({ wonAt }) => (wonAt === null ? undefined : raceTime(wonAt))) },
    { heading: t().steps, of: reading(({ program }) => program?.steps) },
    { heading: t().length, of: reading(({ program }) => program?.length) },
  ];
}

/** Everyone's programs side by side, the winner's first. */
export function Programs({ table }: { table: Table<KarelTypes> }): VNode {
  const racers = racersByRank(table);
  const winningLengths = racers.flatMap(({ wonAt, program }) => (wonAt !== null && program ? program.length : []));
  const shortest = new Set(winningLengths).size > 1 ? Math.min(...winningLengths) : undefined;
  return (
    <section class="karel-programs">
      <h2>{t().title}</h2>
      <ol>
        {racers.map(({ program, ...racer }) =>
          program === null ? null : (
            <li key={racer.player} class="card">
              <RacerLine table={table} racer={{ ...racer, program }} />
              <p class="quiet">
                {program.source === '' ? t().nothing : t().size(program)}{' '}
                {racer.wonAt !== null && program.length === shortest && <span class="tag">{t().shortest}</span>}
              </p>
              {program.cut && <p class="quiet">{t().cut}</p>}
              {program.source !== '' && <Listing source={program.source} />}
            </li>
          ),
        )}
      </ol>
    </section>
  );
}

function Listing({ source }: { source: string }): VNode {
  const pieces = useMemo(() => {
    const found: ComponentChild[] = [];
    const addText = (text: string, style: string): number =>
      found.push(style ? <span class={style}>{text}</span> : text);
    highlightCode(source, karelLanguage.parser.parse(source), highlighter, addText, () => found.push('\n'));
    return found;
  }, [source]);
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
  return <pre tabIndex={0}>{pieces}</pre>;
}
