import { t } from '@lingui/core/macro';
import type { MatchResult } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { verdictOf } from '../../shell/result-wording.ts';
import type { GameUi } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { pictureOf } from './picture.ts';

const FORMAT = 'image/png';

interface PictureProps {
  result: MatchResult;
  ui: GameUi;
}

/** It is shown before it is shared, since a browser shares only straight from a tap. */
export function PictureOffer({ result, ui }: PictureProps): VNode | null {
  const [picture, setPicture] = useState<{ file: File; url: string } | 'failed'>();
  useEffect(() => {
    const show = (canvas: HTMLCanvasElement): void =>
      canvas.toBlob((blob) => {
        const file = blob && new File([blob], `oscurilandia-${result.match}.png`, { type: FORMAT });
        // The page's security policy lets a picture come from data, and not from a blob.
        setPicture(file ? { file, url: canvas.toDataURL(FORMAT) } : 'failed');
      }, FORMAT);
    pictureOf(result, ui).then(show, () => setPicture('failed'));
  }, []);
  if (!picture) return null;
  if (picture === 'failed') return <p role="alert">{t`The picture could not be drawn.`}</p>;
  const shared = { files: [picture.file] };
  return (
    <>
      <img class="result-picture" src={picture.url} alt={verdictOf(result, null)} width={1080} height={1080} />
      <div class="row">
        {navigator.canShare?.(shared) && (
          // Closing the sheet without sharing is a rejection too.
          <Button tone="primary" icon="share" onClick={() => navigator.share(shared).catch(() => {})}>
            {t`Share`}
          </Button>
        )}
        <a class="button" href={picture.url} download={picture.file.name}>
          <Icon name="download" /> {t`Save`}
        </a>
      </div>
    </>
  );
}
