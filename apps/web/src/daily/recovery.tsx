import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Attempt } from '../shell/diary.ts';
import { wordRefusal } from '../table/refusals.ts';
import { Button } from '../ui/button.tsx';
import { recoverEggs } from './old-rooms.ts';

/** Stands in for a half-played plaza until its eggs are here. A finished one's are fetched unseen, for its review. */
export function Recovery({ attempt }: { attempt: Attempt }): VNode | null {
  const [refusal, setRefusal] = useState<string>();
  const recover = async (): Promise<void> => {
    setRefusal(undefined);
    setRefusal(await recoverEggs(attempt));
  };
  useEffect(() => void recover(), []);
  if (attempt.score) return null;
  return (
    <main class="waiting">
      <p role="status">{refusal ? wordRefusal(refusal) : t`Fetching the eggs that you have thrown…`}</p>
      {refusal && (
        <Button tone="primary" icon="again" onClick={recover}>
          {t`Try again`}
        </Button>
      )}
    </main>
  );
}
