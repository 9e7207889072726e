import { t } from '@lingui/core/macro';
import {
  isHopeless,
  LIMITS,
  parseMap,
  placeInMap,
  printMap,
  rocksLeft,
  sizeOf,
  TILE,
  type World,
} from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { palette } from '../../../art/palette.ts';
import { box, type Context } from '../../../art/pen.ts';
import { gameLinkPath } from '../../../browser/route.ts';
import { linkForOthers } from '../../../browser/site.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { copyText } from '../../../ui/copy.ts';
import { Confirm, Dialog } from '../../../ui/dialog.tsx';
import { Sprite } from '../art/pictures.tsx';
import { drawRobot, ROBOT_COLOUR } from '../art/robot.ts';
import { drawTile } from '../art/tiles.ts';
import { StillBoard } from '../stage/still-board.tsx';
import { wordMapMistake } from '../wording/mistakes.ts';
import { queryFor } from './map-link.ts';
import { MapText } from './map-text.tsx';
import { type Brush, cleared, painted, resized } from './painting.ts';
import { deleteMap, type SavedMap, savedMaps, saveMap } from './saved-maps.ts';

const BRUSHES: readonly Brush[] = ['wall', 'rock', 'trap', 'filledTrap', 'robot', 'ground'];
const SIDES = Array.from({ length: LIMITS.mapSide }, (_, index) => index + 1);

const BRUSH_NAMES: Record<Brush, () => string> = {
  wall: () => t`Wall`,
  rock: () => t`Rock`,
  trap: () => t`Trap`,
  filledTrap: () => t({ message: 'Filled', context: 'a trap' }),
  robot: () => t`Robot`,
  ground: () => t`Ground`,
};

interface MapEditorProps {
  /** Every change to it is saved as it is made. */
  opened: SavedMap;
  /** Shown until the text is first a map. */
  fallback: World;
  /** What using it is called. */
  action: string;
  onUse(map: string, name: string): void;
  onClose(): void;
}

export function MapEditor({ opened, fallback, action, onUse, onClose }: MapEditorProps): VNode {
  const saved = savedMaps.value.find(({ id }) => id === opened.id) ?? opened;
  const [brush, setBrush] = useState<Brush>('wall');
  const [isDeleting, setDeleting] = useState(false);
  const earlier = useRef<string[]>([]);
  const { name, text } = saved;
  const parsed = parseMap(text);
  // A ref, since one stroke may cross several cells between two renders.
  const shown = useRef(fallback);
  if (parsed.ok) shown.current = parsed.world;
  const world = shown.current;
  const size = sizeOf(world);
  const edit = (next: World): void => {
    if (!parsed.ok || printMap(next) === printMap(shown.current)) return;
    earlier.current.push(printMap(shown.current));
    shown.current = next;
    saveMap({ ...saved, text: printMap(next) });
  };
  const type = (typed: string): void => {
    earlier.current.push(text);
    saveMap({ ...saved, text: typed });
  };
  const use = (): void => {
    saveMap({ ...saved, from: undefined });
    onUse(printMap(world), name.trim());
  };
  const copyLink = (): void => {
    saveMap(saved);
    copyText(linkForOthers(gameLinkPath({ game: 'karel', query: queryFor(printMap(world), name) })));
  };
  const remove = (): void => {
    deleteMap(saved);
    onClose();
  };
  const place = !parsed.ok && 'row' in parsed.mistake ? placeInMap(text, parsed.mistake) : undefined;
  const problem = parsed.ok
    ? isHopeless(world) &&
      t`Nobody can win this map: a rock is walled in, or behind more traps than there are rocks to fill.`
    : wordMapMistake(parsed.mistake, place);
  const note =
    brush === 'robot'
      ? t`Paint the robot again to turn it.`
      : rocksLeft(world) === 0
        ? t`With no rocks, this map is for practice: nobody can win it.`
        : t`Ground “.”, wall “#”, rock “o”, trap “O”, filled “x”. The robot is one of > ^ < v.`;
  return (
    <Dialog title={t`Map editor`} isWide onClose={onClose}>
      <div class="karel-map-editor">
        <div class="karel-map-canvas" data-stale={!parsed.ok || undefined}>
          <StillBoard world={world} label={t`The map`} onSweep={(cell) => edit(painted(shown.current, cell, brush))} />
        </div>
        <div class="stack">
          <div class="field-row karel-map-fields">
            <label class="field">
              {t({ message: 'Name', context: 'of a map' })}
              <input
                type="text"
                maxLength={LIMITS.mapNameLength}
                value={name}
                onInput={({ currentTarget }) => saveMap({ ...saved, name: currentTarget.value })}
              />
            </label>
            <Button onClick={() => setDeleting(true)}>{t`Delete map`}</Button>
          </div>
          <Choice
            class="choice karel-brushes"
            label={t`Paint with`}
            value={brush}
            options={BRUSHES}
            onChange={setBrush}
            show={(kind) => (
              <>
                <Sprite of={kind} draw={(ctx) => drawBrush(ctx, kind)} />
                {BRUSH_NAMES[kind]()}
              </>
            )}
          />
          <div class="field-row karel-map-fields">
            {(['rows', 'columns'] as const).map((side) => (
              <label key={side} class="field">
                {side === 'rows' ? t`Rows` : t`Columns`}
                <select
                  value={size[side]}
                  disabled={!parsed.ok}
                  onChange={({ currentTarget }) =>
                    edit(resized(world, { ...size, [side]: Number(currentTarget.value) }))
                  }
                >
                  {SIDES.map((cells) => (
                    <option key={cells}>{cells}</option>
                  ))}
                </select>
              </label>
            ))}
            <Button disabled={!parsed.ok} onClick={() => edit(cleared(world))}>
              {t({ message: 'Clear', context: 'empty the map' })}
            </Button>
            <Button
              icon="again"
              label={t`Undo`}
              disabled={earlier.current.length === 0}
              onClick={() => saveMap({ ...saved, text: earlier.current.pop() ?? text })}
            />
          </div>
          <div class="field">
            <label for="karel-map-text">{t`As text: type or paste`}</label>
            <MapText text={text} place={place} onText={type} />
          </div>
          <div class="stack karel-map-actions">
            <p role="status" class={problem ? 'karel-problem' : 'quiet'}>
              {problem || note}
            </p>
            <div class="row">
              <Button tone="primary" icon="check" disabled={!parsed.ok} onClick={use}>
                {action}
              </Button>
              <Button size="small" disabled={!parsed.ok} onClick={copyLink}>
                {t`Copy link`}
              </Button>
              <Button size="small" icon="copy" label={t`Copy as text`} onClick={() => copyText(text)} />
            </div>
          </div>
        </div>
      </div>
      {isDeleting && (
        <Confirm
          question={t`Delete “${name}”?`}
          action={t`Delete map`}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        />
      )}
    </Dialog>
  );
}

function drawBrush(ctx: Context, brush: Brush): void {
  if (brush === 'robot') drawRobot(ctx, 0, ROBOT_COLOUR);
  else if (brush === 'ground') box(ctx, -0.42, -0.42, 0.84, 0.84, 0.1, palette.paper);
  else drawTile(ctx, TILE[brush]);
}
