import { t } from '@lingui/core/macro';
import {
  DEFAULT_STAGE,
  dealStage,
  type KarelTypes,
  type LessonStage,
  LIMITS,
  printMap,
  startingWorld,
} from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SettingsProps } from '../../../table/game-ui.ts';
import { Button } from '../../../ui/button.tsx';
import { toast } from '../../../ui/messages.tsx';
import { WorldPicture } from '../art/pictures.tsx';
import { wordStage } from '../wording/stages.ts';
import { MapButton } from './map-button.tsx';
import { MapEditor } from './map-editor.tsx';
import { newMap, playableForm, type SavedMap, savedAs, savedMaps } from './saved-maps.ts';
import { StageList } from './stage-list.tsx';

const PICTURE_PIXELS = 110;
const BLANK = startingWorld({ stage: DEFAULT_STAGE });

/** The run of stages, and for the teacher the ways to change it. */
export function LessonSettings({
  configure,
  classSwitch,
  ...props
}: SettingsProps<KarelTypes> & { stages: LessonStage[] }): VNode {
  /** A tap builds on those that the room has yet to answer. */
  const [asked, setAsked] = useState<LessonStage[]>();
  const [editing, setEditing] = useState<{ saved: SavedMap; place?: number }>();
  const stages = asked ?? props.stages;
  const change = async (next: LessonStage[]): Promise<boolean> => {
    if (next.length === 0 || next.length > LIMITS.stages) {
      toast(t`A lesson has from 1 to ${{ most: LIMITS.stages }} stages.`);
      return false;
    }
    setAsked(next);
    const answer = await configure?.({ stages: next });
    setAsked((latest) => (latest === next ? undefined : latest));
    return answer?.ok ?? false;
  };
  const toggleStage = (number: number): void => {
    const later = stages.findIndex((stage) => typeof stage === 'number' && stage > number);
    if (stages.includes(number)) void change(stages.filter((stage) => stage !== number));
    else void change(stages.toSpliced(later < 0 ? stages.length : later, 0, number));
  };
  const placeOf = (saved: SavedMap): number =>
    stages.findIndex((stage) => mapOf(stage) === (playableForm(saved) ?? ''));
  const toggleMap = (saved: SavedMap): void => {
    const [map, place] = [playableForm(saved), placeOf(saved)];
    if (map === undefined) setEditing({ saved });
    else void change(place < 0 ? [...stages, { map, name: saved.name }] : stages.toSpliced(place, 1));
  };
  const actionsFor = (stage: LessonStage, place: number, map: string): VNode => (
    <div class="row">
      <Button
        size="small"
        icon="previous"
        label={t`Move it earlier`}
        disabled={place === 0}
        onClick={() => change(stages.toSpliced(place, 1).toSpliced(place - 1, 0, stage))}
      />
      <Button
        size="small"
        icon="edit"
        label={t`Map editor`}
        onClick={() => setEditing({ saved: savedAs(map) ?? newMap(map), place })}
      />
      <Button size="small" icon="close" label={t`Take it out`} onClick={() => change(stages.toSpliced(place, 1))} />
    </div>
  );
  return (
    <>
      <p class="wide quiet">{t`Each pupil goes through these at their own pace, in class or as homework.`}</p>
      {configure && (
        <>
          <div class="wide">{classSwitch}</div>
          <StageList kind="lesson" chosen={stages} onChoose={toggleStage} />
          <fieldset class="wide row" aria-label={t`Your maps`}>
            {savedMaps.value.map((saved) => (
              <MapButton key={saved.id} saved={saved} isChosen={placeOf(saved) >= 0} onChoose={toggleMap} />
            ))}
            <Button icon="plus" size="small" onClick={() => setEditing({ saved: newMap(printMap(BLANK)) })}>
              {t`New map`}
            </Button>
          </fieldset>
        </>
      )}
      <ol class="wide karel-run" aria-label={t`The lesson’s stages`}>
        {stages.map((stage, place) => {
          const { start, ...label } = dealStage(stage);
          const map = configure && mapOf(stage);
          return (
            <li key={place} data-own={map ? '' : undefined}>
              <WorldPicture world={start} side={PICTURE_PIXELS} />
              <bdi>{wordStage(label).title}</bdi>
              {map && actionsFor(stage, place, map)}
            </li>
          );
        })}
      </ol>
      {configure && editing && (
        <MapEditor
          opened={editing.saved}
          fallback={BLANK}
          action={t`Use in the lesson`}
          onUse={async (map, name) =>
            (await change(stages.toSpliced(editing.place ?? stages.length, 1, { map, name }))) && setEditing(undefined)
          }
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

function mapOf(stage: LessonStage): string | undefined {
  return typeof stage === 'object' ? stage.map : typeof stage === 'string' ? stage : undefined;
}
