import { t } from '@lingui/core/macro';
import { BOT_LEVELS, type BotLevel } from '@oscurilandia/core';
import type { State } from '@oscurilandia/protocol';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import type { RoomProps } from '../session.ts';

const lastChosen = signal<BotLevel>('normal');

export function levelName(level: BotLevel | 'mixed'): string {
  return { easy: t`Easy`, normal: t`Normal`, hard: t`Hard`, mixed: t`Mixed` }[level];
}

function levelOf({ players }: State): BotLevel | 'mixed' {
  const [level = lastChosen.value, ...others] = players.flatMap(({ bot }) => bot ?? []);
  return others.every((other) => other === level) ? level : 'mixed';
}

export function newBotLevel(state: State): BotLevel {
  const level = levelOf(state);
  return level === 'mixed' ? lastChosen.value : level;
}

export function LevelChoice({
  level,
  onChange,
}: {
  level: BotLevel | 'mixed';
  onChange(level: BotLevel): void;
}): VNode {
  return (
    <Choice
      label={t`Bot level`}
      value={level}
      options={BOT_LEVELS}
      show={levelName}
      onChange={(chosen) => chosen !== 'mixed' && onChange(chosen)}
    />
  );
}

/** The level shown is that of every bot, seated or to come. */
export function AddBot({ session, state, showsLevel }: RoomProps & { showsLevel: boolean }): VNode {
  const setLevel = (level: BotLevel): void => {
    lastChosen.value = level;
    void session.send({ type: 'botLevel', level });
  };
  return (
    <div class="field-row add-bot">
      {showsLevel && <LevelChoice level={levelOf(state)} onChange={setLevel} />}
      <Button size="small" icon="bot" onClick={() => session.send({ type: 'addBot', level: newBotLevel(state) })}>
        {t`Add a bot`}
      </Button>
    </div>
  );
}
