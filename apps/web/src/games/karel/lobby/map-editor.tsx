import { LIMITS, parseMap, printMap, rocksLeft, sizeOf, TILE, type World } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { palette } from '../../../art/palette.ts';
import { box, type Context } from '../../../art/pen.ts';
import { translated } from '../../../language/language.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { copyText } from '../../../ui/copy.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Sprite } from '../art/pictures.tsx';
import { drawRobot, ROBOT_COLOUR } from '../art/robot.ts';
import { drawTile } from '../art/tiles.ts';
import { StillBoard } from '../stage/still-board.tsx';
import { wordMapMistake } from '../wording/mistakes.ts';
import { type Brush, cleared, painted, resized } from './painting.ts';

const BRUSHES: readonly Brush[] = ['wall', 'rock', 'trap', 'filledTrap', 'robot', 'ground'];
const SIDES = Array.from({ length: LIMITS.mapSide }, (_, index) => index + 1);

const t = translated({
  en: {
    title: 'Map editor',
    map: 'The map',
    brush: 'Paint with',
    brushes: { wall: 'Wall', rock: 'Rock', trap: 'Trap', filledTrap: 'Filled', robot: 'Robot', ground: 'Ground' },
    rows: 'Rows',
    columns: 'Columns',
    clear: 'Clear',
    text: 'As text: type or paste',
    legend: 'Ground “.”, wall “#”, rock “o”, trap “O”, filled “x”. The robot is one of > ^ < v.',
    turn: 'Paint the robot again to turn it.',
    noRocks: 'With no rocks, this map is for practice: nobody can win it.',
    copy: 'Copy as text',
    use: 'Play this map',
  },
  es: {
    title: 'Editor de mapas',
    map: 'El mapa',
    brush: 'Pintar con',
    brushes: { wall: 'Muro', rock: 'Roca', trap: 'Trampa', filledTrap: 'Tapada', robot: 'Robot', ground: 'Suelo' },
    rows: 'Filas',
    columns: 'Columnas',
    clear: 'Vaciar',
    text: 'Como texto: escribe o pega',
    legend: 'Suelo «.», muro «#», roca «o», trampa «O», tapada «x». El robot es uno de > ^ < v.',
    turn: 'Pinta otra vez sobre el robot para girarlo.',
    noRocks: 'Sin rocas, este mapa es de práctica: nadie puede ganarlo.',
    copy: 'Copiar texto',
    use: 'Jugar este mapa',
  },
});

interface MapEditorProps {
  /** What has been typed or painted, mistakes and all. */
  text: string;
  /** Shown until the text is first a map. */
  fallback: World;
  onText(text: string): void;
  onUse(map: string): void;
  onClose(): void;
}

export function MapEditor({ text, fallback, onText, onUse, onClose }: MapEditorProps): VNode {
  const [brush, setBrush] = useState<Brush>('wall');
  const parsed = parseMap(text);
  // A ref, since one stroke may cross several cells between two renders.
  const shown = useRef(fallback);
  if (parsed.ok) shown.current = parsed.world;
  const world = shown.current;
  const size = sizeOf(world);
  const edit = (next: World): void => {
    shown.current = next;
    onText(printMap(next));
  };
  const note = brush === 'robot' ? t().turn : rocksLeft(world) === 0 ? t().noRocks : t().legend;
  return (
    <Dialog title={t().title} isWide onClose={onClose}>
      <div class="karel-map-editor">
        <div class="karel-map-canvas">
          <StillBoard world={world} label={t().map} onSweep={(cell) => edit(painted(shown.current, cell, brush))} />
        </div>
        <div class="stack">
          <Choice
            class="choice karel-brushes"
            label={t().brush}
            value={brush}
            options={BRUSHES}
            onChange={setBrush}
            show={(name) => (
              <>
                <Sprite of={name} draw={(ctx) => drawBrush(ctx, name)} />
                {t().brushes[name]}
              </>
            )}
          />
          <div class="field-row">
            {(['rows', 'columns'] as const).map((side) => (
              <label key={side} class="field">
                {t()[side]}
                <select
                  value={size[side]}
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
            <Button onClick={() => edit(cleared(world))}>{t().clear}</Button>
          </div>
          <label class="field">
            {t().text}
            <textarea
              rows={6}
              wrap="off"
              autocapitalize="off"
              autocorrect="off"
              spellcheck={false}
              aria-invalid={!parsed.ok}
              value={text}
              onInput={({ currentTarget }) => onText(currentTarget.value)}
            />
          </label>
          <p role="status" class={parsed.ok ? 'quiet' : 'karel-problem'}>
            {parsed.ok ? note : wordMapMistake(parsed.mistake)}
          </p>
          <div class="row karel-map-actions">
            <Button tone="primary" icon="check" disabled={!parsed.ok} onClick={() => onUse(printMap(world))}>
              {t().use}
            </Button>
            <Button icon="copy" onClick={() => copyText(text)}>
              {t().copy}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

function drawBrush(ctx: Context, brush: Brush): void {
  if (brush === 'robot') drawRobot(ctx, 0, ROBOT_COLOUR);
  else if (brush === 'ground') box(ctx, -0.42, -0.42, 0.84, 0.84, 0.1, palette.paper);
  else drawTile(ctx, TILE[brush]);
}
