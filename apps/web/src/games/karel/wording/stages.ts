import { t } from '@lingui/core/macro';
import { STAGES, type StageLabel, type StageName } from '@oscurilandia/core/games/karel';

const STAGE_WORDS: Record<StageName | 'custom', () => [title: string, hint: string]> = {
  practice: () => [
    t({ message: 'Practice', context: 'a stage' }),
    t`Nothing to win here: try the commands. The host ends it from the menu.`,
  ],
  'first-rock': () => [t`First rock`, t`Walk up to the rock with move(), then take it with pickRock().`],
  corner: () => [t`The corner`, t`The robot only turns left. Three lefts make a right.`],
  trap: () => [t`The trap`, t`Fetch the near rock, and fill the trap with putRock().`],
  row: () => [t`All in a row`, t`The same two commands, eight times: try ${{ code: 'repeat (8) { … }' }}.`],
  plaza: () => [t`Round the plaza`, t`Four sides, all alike. Solve one and repeat it.`],
  spiral: () => [t`The spiral`, t`No need to count: ${{ code: 'while (frontIsClear()) { … }' }} walks up to the wall.`],
  litter: () => [
    t({ message: 'Litter', context: 'a stage' }),
    t`Look before you pick: ${{ code: 'if (!noRockPresent()) { … }' }}.`,
  ],
  potholes: () => [t`Potholes`, t`Fill it if trapAhead(), pick it if it is a rock, and turn if you are stuck.`],
  stairs: () => [t`The stairs`, t`Teach the robot a new word: ${{ code: 'turnRight() { … }' }}.`],
  harvest: () => [t`Harvest`, t`Write a function that clears one row, and call it for each.`],
  maze: () => [t`The maze`, t`Keep your right hand on the wall, and stay out of the traps.`],
  custom: () => [t`Custom map`, t`Take every loose rock.`],
};

export function wordStage({ stage, mapName }: StageLabel): { title: string; hint: string } {
  const known = stage === null ? undefined : STAGES[stage];
  const [title, hint] = STAGE_WORDS[known?.name ?? 'custom']();
  return { title: known ? `${stage}. ${title}` : mapName || title, hint };
}
