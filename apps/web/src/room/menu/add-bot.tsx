import { BOT_LEVELS, type BotLevel } from '@oscurilandia/core';
import type { VNode } from 'preact';
import { translated } from '../../language/language.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import type { Session } from '../session.ts';

const t = translated({
  en: { level: 'Bot level', add: 'Add a bot', easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  es: { level: 'Nivel del bot', add: 'Añadir bot', easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
});

export function levelName(level: BotLevel): string {
  return t()[level];
}

interface AddBotProps {
  session: Session;
  level: BotLevel;
  onLevel(level: BotLevel): void;
}

export function AddBot({ session, level, onLevel }: AddBotProps): VNode {
  return (
    <div class="field-row add-bot">
      <Choice label={t().level} value={level} options={BOT_LEVELS} show={levelName} onChange={onLevel} />
      <Button size="small" icon="bot" onClick={() => session.send({ type: 'addBot', level })}>
        {t().add}
      </Button>
    </div>
  );
}
