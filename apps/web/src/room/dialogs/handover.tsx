import { plural, t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { claimPath, hidesCode } from '../../browser/route.ts';
import { linkForOthers } from '../../browser/site.ts';
import { wordRefusal } from '../../table/refusals.ts';
import { Button } from '../../ui/button.tsx';
import { copyText } from '../../ui/copy.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import { useTimeout } from '../../ui/use-timeout.ts';
import type { RoomProps } from '../session.ts';

const DAY_MINUTES = 24 * 60;

interface Claim {
  claim: string;
  minutes: number;
}

export function Handover({ session, state, player }: RoomProps & { player: PlayerId }): VNode | null {
  const [made, setMade] = useState<Claim | { problem: string }>();
  const [isRevealed, setRevealed] = useState(false);
  const make = async (): Promise<void> => {
    const answer = await session.ask<Claim>({ type: 'handover', player });
    setMade(answer.ok ? answer : { problem: wordRefusal(answer.error) });
  };
  useEffect(() => void make(), []);
  const lastsMs = made !== undefined && 'claim' in made && made.minutes * 60_000;
  useTimeout(() => setMade({ problem: t`That link has expired.` }), lastsMs, [made]);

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
  const { minutes } = made;
  const days = minutes / DAY_MINUTES;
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
        <p>{t`Scan this, or open the link, on the other device or browser. The seat moves there with its points and progress.`}</p>
        {!hidesCode.value && (
          <p class="invite-link" translate={false}>
            {link}
          </p>
        )}
        <Button tone="primary" size="small" icon="copy" onClick={() => copyText(link)}>
          {t`Copy link`}
        </Button>
      </div>
      <p class="quiet">
        {days < 1
          ? t`It works once, for ${minutes} minutes, for whoever opens it: keep it off a shared screen.`
          : plural(days, {
              one: 'Take it home: the newest link works once, within # day, for whoever opens it. To come back, make another there.',
              other:
                'Take it home: the newest link works once, within # days, for whoever opens it. To come back, make another there.',
            })}
      </p>
    </div>
  );
}
