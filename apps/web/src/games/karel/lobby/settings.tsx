import { type KarelTypes, printMap, STAGES, startingWorld } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { remembered } from '../../../app/remembered.ts';
import { minutesAndSeconds, translated } from '../../../language/language.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/choice.tsx';
import type { SettingsProps } from '../../game-ui.ts';
import { WorldPicture } from '../art/pictures.tsx';
import { wordStage } from '../wording/stages.ts';
import { MapEditor } from './map-editor.tsx';
import './settings.css';

const PREVIEW_PIXELS = 150;
const LESSONS = [...new Set(STAGES.map(({ teaches }) => teaches))];

/** The map editor's text since it was last played, with the map it was begun from, so that closing it loses nothing. */
const sketch = remembered('karel-sketch', { from: '', text: '' });

const t = translated({
  en: {
    stage: 'Stage',
    lessons: { commands: 'Commands', loops: 'Loops', conditions: 'Conditions', functions: 'Functions' },
    edit: 'Map editor',
    clock: 'Clock',
    none: 'None',
    boards: 'Everyone’s boards',
    live: 'Live',
    hidden: 'Hidden',
  },
  es: {
    stage: 'Nivel',
    lessons: { commands: 'Órdenes', loops: 'Bucles', conditions: 'Condiciones', functions: 'Funciones' },
    edit: 'Editor de mapas',
    clock: 'Reloj',
    none: 'No',
    boards: 'Tableros de todos',
    live: 'En vivo',
    hidden: 'Ocultos',
  },
});

export function KarelSettings({ options, configure }: SettingsProps<KarelTypes>): VNode {
  const [isEditing, setEditing] = useState(false);
  const stage = options.map === null ? options.stage : null;
  const world = startingWorld(options);
  const from = printMap(world);
  const { title, hint } = wordStage(stage);
  return (
    <>
      <div class="wide karel-stage-card">
        <WorldPicture world={world} side={PREVIEW_PIXELS} />
        <div>
          <h3>{title}</h3>
          <p class="quiet">{hint}</p>
        </div>
      </div>
      {configure && (
        <fieldset class="wide karel-stages" aria-label={t().stage}>
          {LESSONS.map((lesson) => (
            <fieldset key={lesson} class="choice">
              <legend>{t().lessons[lesson]}</legend>
              <div>
                {STAGES.map(
                  ({ teaches }, number) =>
                    teaches === lesson && (
                      <label key={number} title={wordStage(number).title} data-chosen={number === stage || undefined}>
                        <input
                          type="radio"
                          name="karel-stage"
                          aria-label={wordStage(number).title}
                          checked={number === stage}
                          onChange={() => configure({ stage: number, map: null })}
                        />
                        {number}
                      </label>
                    ),
                )}
              </div>
            </fieldset>
          ))}
        </fieldset>
      )}
      <Choice
        label={t().clock}
        value={options.clockSeconds}
        options={[0, 120, 300, 900]}
        show={(seconds) => (seconds === 0 ? t().none : minutesAndSeconds(seconds))}
        onChange={configure && ((clockSeconds) => configure({ clockSeconds }))}
      />
      <Choice
        label={t().boards}
        value={options.liveBoards}
        options={[false, true]}
        show={(isLive) => (isLive ? t().live : t().hidden)}
        onChange={configure && ((liveBoards: boolean) => configure({ liveBoards }))}
      />
      {configure && (
        <div class="karel-open-editor">
          <Button icon="edit" size="small" onClick={() => setEditing(true)}>
            {t().edit}
          </Button>
        </div>
      )}
      {configure && isEditing && (
        <MapEditor
          text={sketch.value.from === from ? sketch.value.text : from}
          fallback={world}
          onText={(text) => {
            sketch.value = { from, text };
          }}
          onUse={async (map) => setEditing(!(await configure({ map })).ok)}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
