import { t } from '@lingui/core/macro';
import type { PuzzleTypes } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { linkForOthers } from '../../../../browser/site.ts';
import { withLanguage } from '../../../../language/language.ts';
import type { Table } from '../../../../table/game-ui.ts';
import { Button } from '../../../../ui/button.tsx';
import { copyText } from '../../../../ui/copy.ts';
import { plazaPath } from './plaza-path.ts';

/** Under the results of a seeded plaza: a way to dare a friend to do better. */
export function Challenge({ table }: { table: Table<PuzzleTypes> }): VNode | null {
  const { seed } = table.view.options;
  if (!seed) return null;
  return (
    <Button size="small" icon="copy" onClick={() => copyText(withLanguage(linkForOthers(plazaPath(seed))))}>
      {t`Copy a link to this plaza`}
    </Button>
  );
}
