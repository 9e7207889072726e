import { t } from '@lingui/core/macro';
import { lessonOf } from '../../lesson.tsx';

export const HideLesson = lessonOf(() => [
  {
    text: t`First you hide your own vehicles. Tap the target to park your Caguano.`,
    scene: ['K . . . . .', '. . . . . .', '. . . . . .', '. @ . . . .'],
    sound: 'horn',
  },
  {
    text: t`Then everyone picks cells in secret. Pick this one.`,
    scene: ['K . . . . @', '. . . . . .', '. . . . . .', '. C . . . .'],
  },
  {
    text: t`All eggs land together. That 2 means two cells beside it hide a vehicle. Pick one!`,
    scene: ['K . . . . #2)', '. . . . @ .', '. . . . . .', '. C . . . .'],
    sound: 'hit',
  },
  {
    text: t`A rival’s! Everyone who picked that cell scores. Your own clean cells score at the end.`,
    scene: ['K . . . . #1)', '. . . . #c .', '. . . . . .', '. C . . . .'],
  },
]);
