import { t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import { CLAIM_MINUTES } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { claimPath, hidesCode } from '../../browser/route.ts';
import { linkForOthers } from '../../browser/site.ts';
import { wordRefusal } from '../../table/refusals.ts';
import { Button } from '../../ui/button.tsx';
import { copyText } from '../../ui/copy.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import type { RoomProps } from '../session.ts';

export function Handover({ session, state, player }: RoomProps & { player: PlayerId }): VNode | null {
  const [made, setMade] = useState<{ claim: string } | { problem: string }>();
  const [isRevealed, setRevealed] = useState(false);
  const make = async (): Promise<void> => {
    const answer = await session.ask<{ claim: string }>({ type: 'handover', player });
    setMade(answer.ok ? answer : { problem: wordRefusal(answer.error) });
  };
  useEffect(() => void make(), []);
  useEffect(() => {
    const timer = setTimeout(() => setMade({ problem: t`That link has expired.` }), CLAIM_MINUTES * 60_000);
    return () => clearTimeout(timer);
  }, [made]);

  if (!made) return null;
  if ('problem' in made) {
    return (
      <>
        <p role="alert">{made.problem}</p>
        <Button icon="again" onClick={make}>
          {t`Make a new link`}
        </Button>
      </>
    );
  }
  const isHidden = hidesCode.value && !isRevealed;
  const link = linkForOthers(claimPath(state.code ?? '', made.claim));
  return (
    <div class="invite">
      {isHidden ? (
        <Button icon="eye" onClick={() => setRevealed(true)}>{t`Show the QR code`}</Button>
      ) : (
        <QrCode text={link} label={t`QR code of the link to this seat`} />
      )}
      <div class="invite-words">
        <p>{t`Scan this, or open the link, on the other device or browser. The seat moves there with its points.`}</p>
        {!hidesCode.value && (
          <p class="invite-link" translate={false}>
            {link}
          </p>
        )}
        <Button tone="primary" size="small" icon="copy" onClick={() => copyText(link)}>
          {t`Copy link`}
        </Button>
      </div>
      <p class="quiet">{t`It works once, for ${{ minutes: CLAIM_MINUTES }} minutes, for whoever opens it: keep it off a shared screen.`}</p>
    </div>
  );
}
