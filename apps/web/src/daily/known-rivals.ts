import { computed } from '@preact/signals';
import { remembered } from '../browser/remembered.ts';
import { attempts } from '../shell/diary.ts';
import { othersAmong, type Rival } from './rivals.ts';

export const heardResults = remembered<Rival[]>('rivals', [], 'browser', [
  { name: '', seed: '', points: 0, accuracy: 0 },
]);

export const rivals = computed(() => othersAmong(heardResults.value, attempts.value));
