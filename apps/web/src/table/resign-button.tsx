import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';

export function ResignButton({ onResign }: { onResign(): void }): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" icon="flag" label={t`Resign`} onClick={() => setAsking(true)}>
        <span>{t`Resign`}</span>
      </Button>
      {isAsking && (
        <Confirm
          question={t`Resign and lose this match?`}
          action={t`Resign`}
          onConfirm={onResign}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
