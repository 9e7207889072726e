import { t } from '@lingui/core/macro';
import { printMap } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import type { LinkedProps } from '../../../table/game-ui.ts';
import { Button } from '../../../ui/button.tsx';
import { WorldPicture } from '../art/pictures.tsx';
import { wordStage } from '../wording/stages.ts';
import { mapIn } from './map-link.ts';

const PICTURE_PIXELS = 400;

/** What a teacher's link opens. */
export function LinkedMap({ query, open }: LinkedProps): VNode {
  const { name, parsed } = mapIn(query);
  if (!parsed.ok) return <p role="alert">{t`This link does not hold a whole map. Ask for it again.`}</p>;
  const options = { map: printMap(parsed.world), mapName: name };
  return (
    <div class="stack karel-linked">
      <h2>
        Karel: <bdi translate={false}>{wordStage({ stage: null, mapName: name }).title}</bdi>
      </h2>
      <WorldPicture world={parsed.world} side={PICTURE_PIXELS} />
      <p>{t`Program the robot to take every rock.`}</p>
      <Button tone="primary" size="large" icon="play" onClick={() => open(options, 'alone')}>
        {t`Play this map`}
      </Button>
      <Button onClick={() => open(options, 'lobby')}>{t`Race friends on it`}</Button>
    </div>
  );
}
