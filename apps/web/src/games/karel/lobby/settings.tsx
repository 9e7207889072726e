import { t } from '@lingui/core/macro';
import {
  type KarelTypes,
  type LessonSheet,
  type LessonStage,
  labelOf,
  printMap,
  startingWorld,
} from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { minutesAndSeconds } from '../../../language/language.ts';
import type { SettingsProps } from '../../../table/game-ui.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { WorldPicture } from '../art/pictures.tsx';
import { downloadSheet } from '../lesson/sheet.ts';
import { Prose } from '../wording/prose.tsx';
import { wordStage } from '../wording/stages.ts';
import { LessonSettings } from './lesson-settings.tsx';
import { MapButton } from './map-button.tsx';
import { MapEditor } from './map-editor.tsx';
import { newMap, playableForm, type SavedMap, savedAs, savedMaps } from './saved-maps.ts';
import { StageList } from './stage-list.tsx';
import './settings.css';

const PREVIEW_PIXELS = 150;
/** The commands, and the first loop. */
const FIRST_LESSON: LessonStage[] = [1, 2, 3, 4];

export function KarelSettings(props: SettingsProps<KarelTypes>): VNode {
  const { options, configure, sheet } = props;
  const { stages } = options;
  const [lastRun, setLastRun] = useState(stages ?? FIRST_LESSON);
  const setLesson = (isLesson: boolean): void => {
    if (stages) setLastRun(stages);
    // A race's clock would cut homework short.
    void configure?.(isLesson ? { stages: lastRun, clockSeconds: null } : { stages: null });
  };
  const download = ({ body, people }: NonNullable<typeof sheet>): Promise<void> =>
    downloadSheet(
      body as LessonSheet,
      (player) => people.find(({ id }) => id === player) ?? { name: t`Someone who left` },
    );
  return (
    <>
      {configure && (
        <Choice
          class="wide choice"
          label={t`Play it as`}
          value={stages !== undefined}
          options={[false, true]}
          show={(isLesson) => (isLesson ? t`A lesson` : t`A race`)}
          onChange={setLesson}
        />
      )}
      {stages ? <LessonSettings {...props} stages={stages} /> : <RaceSettings {...props} />}
      {sheet && (
        <div class="wide">
          <Button size="small" icon="download" onClick={() => download(sheet)}>{t`The last lesson’s sheet`}</Button>
        </div>
      )}
    </>
  );
}

function RaceSettings({ options, players, configure }: SettingsProps<KarelTypes>): VNode {
  const [editing, setEditing] = useState<SavedMap>();
  const label = labelOf(options);
  const world = startingWorld(options);
  const shown = printMap(world);
  const chosen = configure && savedAs(options.map);
  const resumable = chosen ?? savedMaps.value.findLast(({ from }) => from === shown);
  const { title, hint } = wordStage(label);
  const choose = (saved: SavedMap): void => {
    const map = playableForm(saved);
    if (map === undefined) setEditing(saved);
    else void configure?.({ map, mapName: saved.name });
  };
  return (
    <>
      <div class="wide karel-stage-card">
        <WorldPicture world={world} side={PREVIEW_PIXELS} />
        <div>
          <h3>
            <bdi>{title}</bdi>
          </h3>
          <p class="quiet">
            <Prose text={hint} />
          </p>
        </div>
      </div>
      {configure && (
        <StageList
          chosen={[label.stage]}
          kind={players.length === 1 ? 'course' : 'race'}
          onChoose={(number) => configure({ stage: number, map: null, mapName: null })}
        />
      )}
      {configure && (
        <fieldset class="wide row" aria-label={t`Your maps`}>
          {savedMaps.value.map((saved) => (
            <MapButton key={saved.id} saved={saved} isChosen={saved === chosen} onChoose={choose} />
          ))}
          <Button icon="edit" size="small" onClick={() => setEditing(resumable ?? newMap(shown))}>
            {t`Map editor`}
          </Button>
          {resumable && (
            <Button icon="plus" size="small" label={t`New map`} onClick={() => setEditing(newMap(shown))} />
          )}
        </fieldset>
      )}
      <Choice
        label={t`Clock`}
        value={options.clockSeconds}
        options={[0, 120, 300, 900]}
        show={(seconds) => (seconds === 0 ? t({ message: 'None', context: 'no clock' }) : minutesAndSeconds(seconds))}
        onChange={configure && ((clockSeconds) => configure({ clockSeconds }))}
      />
      <Choice
        label={t`Everyone’s boards`}
        value={options.liveBoards}
        options={[false, true]}
        show={(isLive) =>
          isLive ? t({ message: 'Live', context: 'boards' }) : t({ message: 'Hidden', context: 'boards' })
        }
        onChange={configure && ((liveBoards: boolean) => configure({ liveBoards }))}
      />
      {configure && editing && (
        <MapEditor
          opened={editing}
          fallback={world}
          action={t`Play this map`}
          onUse={async (map, mapName) => (await configure({ map, mapName })).ok && setEditing(undefined)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
