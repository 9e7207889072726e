import { t } from '@lingui/core/macro';
import { type KarelTypes, printMap, startingWorld } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { minutesAndSeconds } from '../../../language/language.ts';
import type { SettingsProps } from '../../../table/game-ui.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { WorldPicture } from '../art/pictures.tsx';
import { Prose } from '../wording/prose.tsx';
import { wordStage } from '../wording/stages.ts';
import { MapEditor } from './map-editor.tsx';
import { newMap, playableForm, type SavedMap, savedAs, savedMaps } from './saved-maps.ts';
import { StageList } from './stage-list.tsx';
import './settings.css';

const PREVIEW_PIXELS = 150;

export function KarelSettings({ options, players, configure }: SettingsProps<KarelTypes>): VNode {
  const [editing, setEditing] = useState<SavedMap>();
  const stage = options.map === null ? options.stage : null;
  const world = startingWorld(options);
  const shown = printMap(world);
  const chosen = configure && savedAs(options.map);
  const resumable = chosen ?? savedMaps.value.findLast(({ from }) => from === shown);
  const { title, hint } = wordStage(stage);
  const choose = (saved: SavedMap): void => {
    const map = playableForm(saved);
    if (map === undefined) setEditing(saved);
    else void configure?.({ map });
  };
  return (
    <>
      <div class="wide karel-stage-card">
        <WorldPicture world={world} side={PREVIEW_PIXELS} />
        <div>
          <h3>{chosen?.name || title}</h3>
          <p class="quiet">
            <Prose text={hint} />
          </p>
        </div>
      </div>
      {configure && (
        <StageList
          stage={stage}
          isCourse={players.length === 1}
          onChoose={(number) => configure({ stage: number, map: null })}
        />
      )}
      {configure && (
        <fieldset class="wide row" aria-label={t`Your maps`}>
          {savedMaps.value.map((saved) => (
            <Button key={saved.id} size="small" pressed={saved === chosen} onClick={() => choose(saved)}>
              <bdi translate={false}>{saved.name.trim() || wordStage(null).title}</bdi>
            </Button>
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
          saved={savedMaps.value.find(({ id }) => id === editing.id) ?? editing}
          fallback={world}
          onUse={async (map) => (await configure({ map })).ok && setEditing(undefined)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
