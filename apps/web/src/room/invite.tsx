import { t } from '@lingui/core/macro';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { bigScreenUrl, hidesCode, route } from '../browser/route.ts';
import { linkForOthers } from '../browser/site.ts';
import { withLanguage } from '../language/language.ts';
import { SiteAdvice } from '../shell/site-advice.tsx';
import { Button } from '../ui/button.tsx';
import { copyText } from '../ui/copy.ts';
import { Icon } from '../ui/icon.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import './invite.css';

/** A big screen knows the code only if whoever opened it did. */
export function knownCode(state: State): string | undefined {
  return state.code ?? route.value?.joinCode;
}

export function shownCode(state: State): string | undefined {
  return hidesCode.value ? undefined : knownCode(state);
}

export function BigScreenLink({ state }: { state: State }): VNode {
  return (
    <a
      class="button"
      data-size="small"
      href={bigScreenUrl(state.watchKey, shownCode(state))}
      target="_blank"
      rel="noopener"
    >
      <Icon name="screen" /> {t`Big screen`}
    </a>
  );
}

/** How others get in: the QR code, the code and the link. In its own dialog, the ways to let people watch too. */
export function Invite({ state, place }: { state: State; place?: 'lobby' | 'match' | 'screen' }): VNode | null {
  const code = knownCode(state);
  if (code === undefined) return null;
  const link = linkForOthers(`r/${code}`);
  const isHidden = hidesCode.value;
  const isSeated = state.you !== null;
  // Those who only watch are not asked to a room that they could not enter.
  const isOffered = !isHidden && (isSeated || !state.locked);
  const toggle = (): void => {
    hidesCode.value = !isHidden;
  };
  return (
    <div class="invite" data-place={place}>
      {isOffered && <QrCode text={link} label={t`QR code of the invite link`} />}
      <div class="invite-words">
        {isOffered && !isSeated && <h2>{t`Scan to play`}</h2>}
        {isHidden ? <p>{t`The code is hidden.`}</p> : <p class="invite-code">{code}</p>}
        {isOffered && <p class="invite-link">{isSeated ? link : link.replace(/^https?:\/\//, '')}</p>}
        {state.locked && (
          <p>
            <Icon name="lock" /> {t`The room is locked.`}
          </p>
        )}
        <div class="row">
          {isSeated && (
            <Button
              tone={place === 'lobby' ? 'plain' : 'primary'}
              size="small"
              icon="copy"
              onClick={() => copyText(withLanguage(link))}
            >
              {t`Copy link`}
            </Button>
          )}
          <Button
            size="small"
            icon={isHidden ? 'eye' : 'eyeOff'}
            label={isHidden ? t`Show the code` : t`Hide the code`}
            onClick={toggle}
          />
        </div>
      </div>
      <SiteAdvice isInviting={isSeated} />
      {isSeated && place !== 'lobby' && (
        <div class="row invite-watchers">
          <BigScreenLink state={state} />
          <Button size="small" icon="eye" onClick={() => copyText(withLanguage(linkForOthers(`w/${state.watchKey}`)))}>
            {t`Copy watch link`}
          </Button>
        </div>
      )}
    </div>
  );
}
