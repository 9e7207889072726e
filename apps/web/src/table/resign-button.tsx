import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { translated } from '../language/language.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';

const t = translated({
  en: { resign: 'Resign', sure: 'Resign and lose this match?' },
  es: { resign: 'Rendirse', sure: '¿Rendirte y perder esta partida?' },
});

export function ResignButton({ onResign }: { onResign(): void }): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" icon="flag" label={t().resign} onClick={() => setAsking(true)}>
        <span>{t().resign}</span>
      </Button>
      {isAsking && (
        <Confirm question={t().sure} action={t().resign} onConfirm={onResign} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
