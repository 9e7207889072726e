import { t } from '@lingui/core/macro';
import type { LogEntry, TacticsTypes } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Table } from '../../table/game-ui.ts';
import { useScrollSign } from '../../ui/use-scroll-sign.ts';
import { narrate } from './narration.ts';
import { costumeFor, Emblem, liveryOf, Portrait } from './pictures.tsx';
import './battle-log.css';

const ENTRIES_KEPT = 60;

/** Newest first. The view holds only the latest entries, so those seen earlier are kept here. */
export function BattleLog({ table }: { table: Table<TacticsTypes> }): VNode {
  const seen = useRef<LogEntry[]>([]);
  const fresh = table.view.log.filter(({ number }) => number > (seen.current[0]?.number ?? 0));
  seen.current = [...fresh.reverse(), ...seen.current].slice(0, ENTRIES_KEPT);
  const box = useScrollSign();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
    <section ref={box} class="tactics-log panel" aria-label={t`Battle log`} tabIndex={0}>
      <h2 class="unseen-on-phone">{t`Battle log`}</h2>
      {seen.current.length === 0 && <p class="quiet">{t`No blows yet.`}</p>}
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
