import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import logo from '../art/logo.svg';
import { siteUrl } from '../browser/site.ts';
import { Preferences } from '../shell/preferences.tsx';
import { Announcements, Toast } from '../ui/messages.tsx';
import './daily.css';

interface FrameProps {
  title: string;
  /** In the bar, after the title. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ title, action, children }: FrameProps): VNode {
  return (
    <>
      <header class="daily-bar">
        <a href={siteUrl.href}>
          <img src={logo} alt={t`Home`} width={40} height={40} />
        </a>
        <h1>{title}</h1>
        {action}
        <Preferences />
      </header>
      {children}
      <Toast />
      <Announcements />
    </>
  );
}
