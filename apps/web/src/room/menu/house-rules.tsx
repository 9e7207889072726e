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
import type { RoomProps } from '../session.ts';

export function HouseRules({ session, state }: RoomProps): VNode {
  const { house, keepHost } = state;
  const plays = state.players.some(({ id, sitsOut }) => id === state.host && !sitsOut);
  const nameLanguage = NAME_LANGUAGES.includes(language.value) ? language.value : 'en';
  const languages = NAME_LANGUAGES.filter((tag) => !FIRST_NAME_LANGUAGES.includes(tag));
  const change = (rules: Partial<Rules>): void =>
    void session.send({ type: 'house', ...rules, language: nameLanguage, ...(languages[0] && { languages }) });
  const setPlays = (isOn: boolean): void => void session.send({ type: 'pick', plays: isOn });
  const setKeepHost = (keep: boolean): void => void session.send({ type: 'keepHost', keep });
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
    <>
      <div>
        <Switch label={t`This is a class`} isOn={isClass(house)} onChange={setClass} />
        <p class="quiet">{t`You sit out and stay host, pupils play under suggested names and only you see their real ones, and nobody can pester anyone.`}</p>
      </div>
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
