import { plural, t } from '@lingui/core/macro';
import { type Cell, neighbours, type PlayerId, sameCell, surroundings } from '@oscurilandia/core';
import {
  type ChaseView,
  gridOf,
  type HuntView,
  hasGround,
  MOST_TOGETHER,
  type PartyTypes,
  SHAPES,
  SMEAR_SHIELD_MS,
  type Special,
} from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { palette } from '../../../../art/palette.ts';
import { box, type Context, placed } from '../../../../art/pen.ts';
import { returnToBoard } from '../../../../board/focus.ts';
import type { Painter } from '../../../../board/layer.tsx';
import { isolated } from '../../../../language/language.ts';
import { playSound } from '../../../../sound/sounds.ts';
import type { Table } from '../../../../table/game-ui.ts';
import { Switch } from '../../../../ui/choice.tsx';
import { announce, toast } from '../../../../ui/messages.tsx';
import { Avatar } from '../../../../ui/player.tsx';
import { usePolled } from '../../../../ui/use-polled.ts';
import { drawHitMark } from '../../art/vehicles.ts';
import { learned } from '../../coach.tsx';
import { EggLayout } from '../../egg-layout.tsx';
import { PlazaBoard } from '../../plaza-board.tsx';
import type { PlazaContents } from '../../plaza-contents.ts';
import { Reload } from '../../status.tsx';
import { useThrowing } from '../../use-throwing.ts';
import { useVolleys } from '../../use-volleys.ts';
import { ChaseScreen } from './chase.tsx';
import { Holders, SpecialPicture, specialName } from './holders.tsx';
import { Smear, useSmear } from './smear.tsx';
import { LOOKS } from './special-looks.ts';
import './party.css';

type TableProps = { table: Table<PartyTypes<HuntView>> };

export function PartyScreen({ table }: { table: Table<PartyTypes> }): VNode {
  if ('limousine' in table.view) return <ChaseScreen table={table as Table<PartyTypes<ChaseView>>} />;
  return <HuntScreen table={table as Table<PartyTypes<HuntView>>} />;
}

/** An Omelette or a Spy is the next egg unless it is saved, so using one is the same single tap as any throw. */
function HuntScreen({ table }: TableProps): VNode {
  const { view } = table;
  const volleys = useVolleys(table, ([, , , , news]) => news?.egg && LOOKS[news.egg]);
  const { hand, throwAt } = useThrowing(table, volleys(0), view.readyAt);
  const smear = useSmear(table, volleys);
  const [isSaved, setSaved] = useState(false);
  const [aim, setAim] = useState<Cell>();
  const special = view.endedAt === null ? view.special : null;
  const egg = special === 'rotten' || isSaved ? undefined : (special ?? undefined);

  useEffect(() => {
    setSaved(false);
    if (!special) return;
    playSound('heal');
    (learned.peek().includes('party') && special !== 'rotten' ? announce : toast)(wordEarning(special));
  }, [special]);

  const choose = (cell: Cell, contents: PlazaContents): void => {
    if (smear.isOn) smear.wipe();
    // A special reaches beyond its own cell, so it is worth throwing at a dark one.
    else if (egg && hasGround(view.board, cell)) throwAt(cell, undefined, { fields: { egg }, look: LOOKS[egg] });
    else throwAt(cell, contents);
  };
  const paint = useCallback<Painter>(
    (ctx) => drawOwnSights(ctx, view, egg, aim),
    [view.spied, view.splats, egg, egg && aim],
  );
  const describe = (cell: Cell): string | undefined => {
    const [, , kind] = spottedIn(view).find(([row, column]) => sameCell(cell, { row, column })) ?? [];
    return kind ? t`your Spy saw a ${{ vehicle: SHAPES[kind].name }}` : undefined;
  };
  return (
    <EggLayout
      table={table}
      title={view.isDouble ? t`Last round ×2` : undefined}
      hint={view.isDouble && view.round > 1 ? t`Last round: everything pays double!` : undefined}
      hand={
        <Reload
          table={table}
          hand={hand}
          special={egg && { name: specialName(egg), picture: <SpecialPicture of={egg} /> }}
        />
      }
      side={
        !table.me ? (
          <Holders table={table} plaza={view} />
        ) : (
          <div class="pocket">
            {!special && (
              <p class="quiet">{t`${plural({ misses: view.missesToGo }, { one: '# miss', other: '# misses' })} to a special egg`}</p>
            )}
            {special === 'rotten' && <Victims table={table} />}
            {special && special !== 'rotten' && (
              <Switch label={t`Save it for later`} isOn={isSaved} onChange={setSaved} />
            )}
          </div>
        )
      }
    >
      {(plaza, heat) => (
        <>
          <PlazaBoard
            table={table}
            plaza={plaza}
            volley={volleys(heat)}
            paint={paint}
            describe={describe}
            onChoose={plaza.endedAt === null ? choose : undefined}
            onAim={setAim}
          />
          {view.otherPlazas.length > 0 && (
            <div class="heat-holders">
              <Holders table={table} plaza={plaza} />
            </div>
          )}
          {smear.isOn && <Smear smear={smear} />}
        </>
      )}
    </EggLayout>
  );
}

/** One large button for the leading rival, and a small one for each of the others. */
function Victims({ table }: TableProps): VNode {
  const { rivals, smears } = table.view;
  const exposed = usePolled(() =>
    rivals.filter((rival) => table.now() >= (smears[rival]?.at ?? -SMEAR_SHIELD_MS) + SMEAR_SHIELD_MS).join(),
  );
  const [leader, ...others] = table.state.players
    .filter(({ id }) => exposed.split(',').includes(id))
    .sort((a, b) => b.score - a.score);
  const [isThrown, setThrown] = useState(false);
  const throwAt = async (player: PlayerId): Promise<void> => {
    if (isThrown) return;
    setThrown(true);
    playSound('throw');
    if (!(await table.play({ type: 'smear', player })).ok) setThrown(false);
    returnToBoard();
  };
  useEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, target }: KeyboardEvent): void => {
      const isTyping = target instanceof HTMLInputElement;
      if (leader && key.toLowerCase() === 'r' && !ctrlKey && !metaKey && !isTyping) void throwAt(leader.id);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  if (!leader) return <p class="quiet">{t`Your rivals are still wiping`}</p>;
  return (
    <div class="victims">
      <button type="button" class="button" aria-keyshortcuts="R" disabled={isThrown} onClick={() => throwAt(leader.id)}>
        <SpecialPicture of="rotten" /> {t`Smear ${{ name: isolated(leader.name) }}`}
      </button>
      {others.slice(0, MOST_TOGETHER).map((rival) => (
        <button
          key={rival.id}
          type="button"
          aria-label={t`Smear ${{ name: rival.name }}`}
          title={t`Smear ${{ name: rival.name }}`}
          disabled={isThrown}
          onClick={() => throwAt(rival.id)}
        >
          <Avatar of={rival} />
        </button>
      ))}
    </div>
  );
}

/** What the viewer's Spies saw that no egg has hit yet. */
function spottedIn({ spied, board }: HuntView): HuntView['spied'] {
  return spied.filter(([row, column, kind]) => kind && board[row]?.[column] === '.');
}

/** What a Spy has spotted, and how far the special egg in hand would reach. */
function drawOwnSights(ctx: Context, view: HuntView, egg: Special | undefined, aim: Cell | undefined): void {
  for (const [row, column, kind] of spottedIn(view)) {
    box(ctx, column + 0.04, row + 0.04, 0.92, 0.92, 0.2, palette.sky, 0.07);
    if (kind) placed(ctx, { x: column + 0.19, y: row + 0.19, scale: 0.62, alpha: 0.75 }, () => drawHitMark(ctx, kind));
  }
  if (!egg || !aim) return;
  for (const { row, column } of (egg === 'omelette' ? neighbours : surroundings)(gridOf(view.board), aim)) {
    box(ctx, column + 0.08, row + 0.08, 0.84, 0.84, 0.2, `${egg === 'omelette' ? palette.yolk : palette.sky}99`, 0.04);
  }
}

function wordEarning(special: Special): string {
  return {
    omelette: t`An Omelette! Your next egg lands on five cells.`,
    spy: t`A Spy! Your next egg shows you all around it.`,
    rotten: t`A Rotten egg! Smear a rival with the green button, or press R.`,
  }[special];
}
