import { highlightCode } from '@lezer/highlight';
import { type KarelTypes, type ShownProgram, STAGES } from '@oscurilandia/core/games/karel';
import type { ComponentChild, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, translated } from '../../../language/language.ts';
import type { Table } from '../../../table/game-ui.ts';
import { shortest as shortestEver, useCourse } from '../course.ts';
import { highlighter, karelLanguage } from '../editor/language.ts';
import { RacerLine, racersByRank } from './racers.tsx';

const t = translated({
  en: {
    title: 'Everyone’s programs',
    size: ({ steps, length }: ShownProgram) =>
      `${counted(steps, 'step', 'steps')}, ${counted(length, 'statement', 'statements')}`,
    yours: 'Your program',
    par: (par: number) => `Par is ${counted(par, 'statement', 'statements')}.`,
    best: (best: number) => `Your shortest has ${best}.`,
    course: (cleared: number) => `You have cleared ${cleared} of ${STAGES.length - 1} stages.`,
    shortest: 'Shortest',
    nothing: 'Ran nothing.',
    cut: 'The beginning is not shown.',
  },
  es: {
    title: 'Los programas de todos',
    size: ({ steps, length }) =>
      `${counted(steps, 'paso', 'pasos')}, ${counted(length, 'instrucción', 'instrucciones')}`,
    yours: 'Tu programa',
    par: (par) => `El par es de ${counted(par, 'instrucción', 'instrucciones')}.`,
    best: (best) => `Tu mejor marca es ${best}.`,
    course: (cleared) => `Has superado ${cleared} de ${STAGES.length - 1} niveles.`,
    shortest: 'El más corto',
    nothing: 'No ejecutó nada.',
    cut: 'No se muestra el comienzo.',
  },
});

/** Everyone's programs side by side, the winner's first. */
export function Programs({ table }: { table: Table<KarelTypes> }): VNode {
  useCourse(table.view);
  const racers = racersByRank(table);
  const { stage, seat } = table.view;
  const isAlone = racers.length === 1 && seat !== null;
  const [par, best] = stage === null ? [] : [STAGES[stage]?.par, shortestEver.value[stage]];
  const winningLengths = racers.flatMap(({ wonAt, program }) => (wonAt !== null && program ? program.length : []));
  const shortest = new Set(winningLengths).size > 1 ? Math.min(...winningLengths) : undefined;
  return (
    <section class="karel-programs">
      <h2>{isAlone ? t().yours : t().title}</h2>
      {Boolean(par) && (
        <p>
          {t().par(par ?? 0)} {isAlone && best !== undefined && t().best(best)}{' '}
          {isAlone && t().course(Object.keys(shortestEver.value).length)}
        </p>
      )}
      <ol>
        {racers.map(({ program, ...racer }) =>
          program === null ? null : (
            <li key={racer.player} class="card">
              <RacerLine person={table.player(racer.player)} {...racer} />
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
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
    <pre tabIndex={0} translate={false}>
      {pieces}
    </pre>
  );
}
