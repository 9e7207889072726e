import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { placeName } from '../games/eggs/places.tsx';
import { addMarchProgress, CHAPTER_LENGTH, MARCH_LENGTH } from '../shell/march-progress.ts';
import { keepOffline } from '../shell/offline.ts';
import { deferReloadWhile } from '../shell/release.ts';
import { Announcements, Toast } from '../ui/messages.tsx';
import { go, stop } from './address.ts';
import { ENDLESS_GRADES, Endless, endlessStop } from './endless.tsx';
import { isInPlay, keepMoves, movesIn } from './kept.ts';
import { MarchMap } from './map.tsx';
import { Playing } from './playing.tsx';
import { PLAZAS } from './plazas.ts';
import { positionOf } from './position.ts';
import { chapterOf, ending, NOTES } from './story.ts';

export function MarchPage(): VNode {
  const plaza = PLAZAS.find(({ id }) => String(id) === stop.value);
  const grade = ENDLESS_GRADES.find((one) => endlessStop(one) === stop.value);
  const title = t`The March`;
  useEffect(() => {
    document.title = `${title} · Oscurilandia`;
  }, [title]);
  useEffect(() => {
    keepOffline();
    deferReloadWhile(() => stop.peek() !== '' && isInPlay());
  }, []);
  return (
    <>
      {plaza ? (
        <OneOfSixty key={plaza.id} plaza={plaza} />
      ) : grade ? (
        <Endless key={grade} grade={grade} />
      ) : (
        <MarchMap />
      )}
      <Toast />
      <Announcements />
    </>
  );
}

function OneOfSixty({ plaza }: { plaza: (typeof PLAZAS)[number] }): VNode {
  const { id } = plaza;
  const name = String(id);
  // A result outlasts a reload, but whoever comes back to the plaza has come to play it.
  useEffect(() => () => void (positionOf(plaza, movesIn(name)).end && keepMoves(name, undefined)), []);
  const endsChapter = id % CHAPTER_LENGTH === 0;
  return (
    <Playing
      name={name}
      plaza={plaza}
      title={`${id} · ${id === MARCH_LENGTH ? 'Cámara Secreta' : placeName(plaza.place)}`}
      chapter={chapterOf(id)}
      note={NOTES[id]}
      isGuided={id === 1}
      onWin={(stars) => addMarchProgress({ stars: { [id]: stars } })}
      praise={id === MARCH_LENGTH ? ending() : undefined}
      next={endsChapter ? { label: t`March on`, go: () => go('') } : { label: t`Next plaza`, go: () => go(id + 1) }}
    />
  );
}
