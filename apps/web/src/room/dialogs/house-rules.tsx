import { t } from '@lingui/core/macro';
import {
  FIRST_NAME_LANGUAGES,
  isClass,
  NAME_LANGUAGES,
  NAME_RULES,
  type HouseRules as Rules,
} from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { catalog } from '../../games/catalog.ts';
import { language } from '../../language/language.ts';
import { Choice, Switch } from '../../ui/choice.tsx';
import type { RoomProps, Session } from '../session.ts';

export function HouseRules({ session, state }: RoomProps): VNode {
  const { house, keepHost } = state;
  const plays = state.players.some(({ id, sitsOut }) => id === state.host && !sitsOut);
  const { change, setPlays, setKeepHost } = controlsOf(session);
  return (
    <>
      <ClassSwitch session={session} state={state} />
      <Choice
        label={t`Names`}
        value={house.names}
        options={NAME_RULES}
        show={(names) =>
          ({
            any: t({ message: 'Any', context: 'names allowed' }),
            clean: t`Not obscene`,
            suggested: t`Suggested only`,
          })[names]
        }
        onChange={(names) => change({ names })}
      />
      <div>
        <Switch
          label={t`Freeze names: only I can change them`}
          isOn={house.freezeNames}
          onChange={(freezeNames) => change({ freezeNames })}
        />
        <Switch label={t`Reactions`} isOn={house.reactions} onChange={(reactions) => change({ reactions })} />
        <Switch label={t`I play too`} isOn={plays} onChange={setPlays} />
        <Switch label={t`Stay host even while I am away`} isOn={keepHost} onChange={setKeepHost} />
      </div>
    </>
  );
}

export function ClassSwitch({ session, state }: RoomProps): VNode {
  const { change, setPlays, setKeepHost } = controlsOf(session);
  const setClass = (isOn: boolean): void => {
    setPlays(!isOn);
    setKeepHost(isOn);
    change({ names: isOn ? 'suggested' : 'clean', reactions: !isOn });
    for (const { id, classOptions } of catalog) {
      const options = Object.entries(classOptions ?? {}).map(([name, value]) => [name, isOn ? value : null]);
      if (classOptions) void session.send({ type: 'prepare', game: id, options: Object.fromEntries(options) });
    }
  };
  return (
    <div>
      <Switch label={t`This is a class`} isOn={isClass(state.house)} onChange={setClass} />
      <p class="quiet">{t`You sit out and stay host, pupils play under suggested names and only you see their real ones, and nobody can pester anyone.`}</p>
    </div>
  );
}

interface Controls {
  change(rules: Partial<Rules>): void;
  setPlays(plays: boolean): void;
  setKeepHost(keep: boolean): void;
}

function controlsOf(session: Session): Controls {
  const nameLanguage = NAME_LANGUAGES.includes(language.value) ? language.value : 'en';
  const languages = NAME_LANGUAGES.filter((tag) => !FIRST_NAME_LANGUAGES.includes(tag));
  return {
    change: (rules) =>
      void session.send({ type: 'house', ...rules, language: nameLanguage, ...(languages[0] && { languages }) }),
    setPlays: (plays) => void session.send({ type: 'pick', plays }),
    setKeepHost: (keep) => void session.send({ type: 'keepHost', keep }),
  };
}
