import { cleanName, suggestedNames } from '@oscurilandia/core/room';
import { batch } from '@preact/signals';
import { isForgetful, remembered } from '../../browser/remembered.ts';
import { learned } from '../../games/eggs/coach.tsx';
import { shortest } from '../../games/karel/course.ts';
import { savedMaps } from '../../games/karel/lobby/saved-maps.ts';
import { language } from '../../language/language.ts';
import { attempts } from '../../shell/diary.ts';
import { enteredRooms, ownFigure, playerName } from '../../shell/identity.ts';
import { addMarchProgress, marchProgress } from '../../shell/march-progress.ts';
import { heardResults, rivals } from '../known-rivals.ts';
import { type Luggage, merged } from './luggage.ts';

const STORED_DRAFT = /^oscurilandia\.karel-draft-([\w-]+)$/;

const draft = (key: string) => remembered(`karel-draft-${key}`, '');

export function keptHere(): Luggage {
  const draftKeys = isForgetful ? [] : Object.keys(localStorage).flatMap((key) => STORED_DRAFT.exec(key)?.[1] ?? []);
  return {
    name: cleanName(playerName.value) ?? null,
    figure: ownFigure.value,
    attempts: attempts.value,
    rivals: rivals.value,
    march: marchProgress(),
    lessons: learned.value,
    course: shortest.value,
    drafts: Object.fromEntries(draftKeys.map((key) => [key, draft(key).value]).filter(([, program]) => program)),
    maps: savedMaps.value,
  };
}

export function addHere(carried: Luggage): void {
  const own = keptHere();
  // A name that was only suggested gives way, so that friends' tables go on under the name they know.
  const isChosen = enteredRooms.value.length > 0 || !suggestedNames(language.value).includes(playerName.value);
  const luggage = merged({ ...own, name: isChosen ? own.name : null }, carried);
  batch(() => {
    playerName.value = luggage.name ?? playerName.value;
    ownFigure.value = luggage.figure;
    attempts.value = luggage.attempts;
    heardResults.value = luggage.rivals;
    addMarchProgress(luggage.march);
    learned.value = luggage.lessons;
    shortest.value = luggage.course;
    for (const [key, program] of Object.entries(luggage.drafts)) draft(key).value = program;
    savedMaps.value = luggage.maps;
  });
}
