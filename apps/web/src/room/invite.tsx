import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { bigScreenUrl, hidesCode, route } from '../browser/route.ts';
import { linkForOthers } from '../browser/site.ts';
import { translated } from '../language/language.ts';
import { SiteAdvice } from '../shell/site-advice.tsx';
import { Button } from '../ui/button.tsx';
import { copyText } from '../ui/copy.ts';
import { Icon } from '../ui/icon.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import './invite.css';

const t = translated({
  en: {
    qr: 'QR code of the invite link',
    copy: 'Copy link',
    hide: 'Hide the code',
    show: 'Show the code',
    hidden: 'The code is hidden.',
    bigScreen: 'Big screen',
    watchLink: 'Copy watch link',
    scan: 'Scan to play',
    locked: 'The room is locked.',
  },
  es: {
    qr: 'Código QR de la invitación',
    copy: 'Copiar enlace',
    hide: 'Ocultar el código',
    show: 'Mostrar el código',
    hidden: 'El código está oculto.',
    bigScreen: 'Pantalla grande',
    watchLink: 'Copiar enlace para mirar',
    scan: 'Escanea para jugar',
    locked: 'La sala está cerrada.',
  },
});

/** A big screen knows the code only if whoever opened it did. */
export function knownCode(state: State): string | undefined {
  return state.code ?? route.value?.joinCode;
}

export function shownCode(state: State): string | undefined {
  return hidesCode.value ? undefined : knownCode(state);
}

/** How others get in: the QR code, the code and the link. For those with a seat, the ways to let people watch too. */
export function Invite({ state }: { state: State }): VNode | null {
  const code = knownCode(state);
  if (code === undefined) return null;
  const link = linkForOthers(`r/${code}`);
  const isHidden = hidesCode.value;
  const isSeated = state.you !== null;
  const toggle = (): void => {
    hidesCode.value = !isHidden;
  };
  return (
    <div class="invite">
      {!isHidden && <QrCode text={link} label={t().qr} />}
      <div class="invite-words">
        {!isSeated && !isHidden && <h2>{t().scan}</h2>}
        {isHidden ? <p>{t().hidden}</p> : <p class="invite-code">{code}</p>}
        {!isHidden && <p class="invite-link">{isSeated ? link : link.replace(/^https?:\/\//, '')}</p>}
        {state.locked && (
          <p>
            <Icon name="lock" /> {t().locked}
          </p>
        )}
        <div class="row">
          {isSeated && (
            <Button tone="primary" size="small" icon="copy" onClick={() => copyText(link)}>
              {t().copy}
            </Button>
          )}
          <Button
            size="small"
            icon={isHidden ? 'eye' : 'eyeOff'}
            label={isHidden ? t().show : t().hide}
            onClick={toggle}
          />
        </div>
      </div>
      <SiteAdvice isInviting={isSeated} />
      {isSeated && (
        <div class="row invite-watchers">
          <a
            class="button"
            data-size="small"
            href={bigScreenUrl(state.watchKey, shownCode(state))}
            target="_blank"
            rel="noopener"
          >
            <Icon name="screen" /> {t().bigScreen}
          </a>
          <Button size="small" icon="eye" onClick={() => copyText(linkForOthers(`w/${state.watchKey}`))}>
            {t().watchLink}
          </Button>
        </div>
      )}
    </div>
  );
}
