import type { PlayerId } from '@oscurilandia/core';
import { CLAIM_MINUTES } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { claimPath, hidesCode } from '../../browser/route.ts';
import { linkForOthers } from '../../browser/site.ts';
import { translated } from '../../language/language.ts';
import { wordRefusal } from '../../table/refusals.ts';
import { Button } from '../../ui/button.tsx';
import { copyText } from '../../ui/copy.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import type { RoomProps } from '../session.ts';

const t = translated({
  en: {
    how: 'Scan this, or open the link, on the other device or browser. The seat moves there with its points.',
    secret: `It works once, for ${CLAIM_MINUTES} minutes, for whoever opens it: keep it off a shared screen.`,
    qr: 'QR code of the link to this seat',
    copy: 'Copy link',
    expired: 'That link has expired.',
    again: 'Make a new link',
  },
  es: {
    how: 'Escanea esto, o abre el enlace, en el otro dispositivo o navegador. El puesto pasa allí con sus puntos.',
    secret: `Sirve una vez, por ${CLAIM_MINUTES} minutos, para quien lo abra: no lo muestres en una pantalla compartida.`,
    qr: 'Código QR del enlace a este puesto',
    copy: 'Copiar enlace',
    expired: 'Ese enlace caducó.',
    again: 'Crear otro enlace',
  },
});

export function Handover({ session, state, player }: RoomProps & { player: PlayerId }): VNode | null {
  const [made, setMade] = useState<{ claim: string } | { problem: string }>();
  const make = async (): Promise<void> => {
    const answer = await session.ask<{ claim: string }>({ type: 'handover', player });
    setMade(answer.ok ? answer : { problem: wordRefusal(answer.error) });
  };
  useEffect(() => void make(), []);
  useEffect(() => {
    const timer = setTimeout(() => setMade({ problem: t().expired }), CLAIM_MINUTES * 60_000);
    return () => clearTimeout(timer);
  }, [made]);

  if (!made) return null;
  if ('problem' in made) {
    return (
      <>
        <p role="alert">{made.problem}</p>
        <Button icon="again" onClick={make}>
          {t().again}
        </Button>
      </>
    );
  }
  const link = linkForOthers(claimPath(state.code ?? '', made.claim));
  return (
    <div class="invite">
      <QrCode text={link} label={t().qr} />
      <div class="invite-words">
        <p>{t().how}</p>
        {!hidesCode.value && (
          <p class="invite-link" translate={false}>
            {link}
          </p>
        )}
        <Button tone="primary" size="small" icon="copy" onClick={() => copyText(link)}>
          {t().copy}
        </Button>
      </div>
      <p class="quiet">{t().secret}</p>
    </div>
  );
}
