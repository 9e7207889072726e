import type { LogEntry, TacticsTypes } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { translated } from '../../language/language.ts';
import type { Table } from '../../table/game-ui.ts';
import { narrate } from './narration.ts';
import { costumeFor, Emblem, liveryOf, Portrait } from './pictures.tsx';

const ENTRIES_KEPT = 60;

const t = translated({
  en: { title: 'Battle log', empty: 'No blows yet.' },
  es: { title: 'Crónica', empty: 'Aún no hay golpes.' },
});

/** Newest first. The view holds only the latest entries, so those seen earlier are kept here. */
export function BattleLog({ table }: { table: Table<TacticsTypes> }): VNode {
  const seen = useRef<LogEntry[]>([]);
  const fresh = table.view.log.filter(({ number }) => number > (seen.current[0]?.number ?? 0));
  seen.current = [...fresh.reverse(), ...seen.current].slice(0, ENTRIES_KEPT);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
    <section class="tactics-log panel" aria-label={t().title} tabIndex={0}>
      <h2>{t().title}</h2>
      {seen.current.length === 0 && <p class="quiet">{t().empty}</p>}
      <ol>
        {seen.current.map((entry) => (
          <li key={entry.number} data-type={entry.type}>
            {'unit' in entry ? (
              <Portrait of={costumeFor(entry.unit.kind, liveryOf(table, entry.unit.owner).colour)} />
            ) : (
              <Emblem of={liveryOf(table, entry.player)} />
            )}
            {narrate(table, entry)}
          </li>
        ))}
      </ol>
    </section>
  );
}
