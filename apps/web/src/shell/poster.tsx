import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import hero from '../art/hero.svg';
import { Preferences } from './preferences.tsx';
import { SiteAdvice } from './site-advice.tsx';
import './poster.css';

/** The page before a room: the title, the picture, and one card to act on. */
export function Poster({ children }: { children: ComponentChildren }): VNode {
  return (
    <>
      <header class="poster-bar">
        <Preferences />
      </header>
      <main class="poster">
        <div class="poster-art">
          <h1 class="shout">Oscurilandia</h1>
          <p>{t`Share a link. Throw eggs. Race your friends.`}</p>
          <img src={hero} alt="" width={640} height={400} />
        </div>
        <div class="card stack">
          <SiteAdvice />
          {children}
        </div>
      </main>
    </>
  );
}
