import { NAME_RULES, type HouseRules as Rules } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { catalog } from '../../games/catalog.ts';
import { language, translated } from '../../language/language.ts';
import { Choice, Switch } from '../../ui/choice.tsx';
import type { RoomProps } from '../session.ts';

const t = translated({
  en: {
    class: 'This is a class',
    classMeans: 'You sit out and stay host, names are suggested ones, and nobody can pester anyone.',
    plays: 'I play too',
    keepHost: 'Stay host even while I am away',
    names: 'Names',
    any: 'Any',
    clean: 'Not obscene',
    suggested: 'Suggested only',
    freeze: 'Freeze names: only I can change them',
    reactions: 'Reactions',
  },
  es: {
    class: 'Esto es una clase',
    classMeans: 'Tú no juegas y sigues al mando, los nombres son los sugeridos y nadie puede molestar a nadie.',
    plays: 'Yo también juego',
    keepHost: 'Seguir de anfitrión aunque me ausente',
    names: 'Nombres',
    any: 'Libres',
    clean: 'Sin groserías',
    suggested: 'Solo sugeridos',
    freeze: 'Congelar los nombres: solo yo los cambio',
    reactions: 'Reacciones',
  },
});

export function HouseRules({ session, state }: RoomProps): VNode {
  const { house, keepHost } = state;
  const plays = state.players.some(({ id, playsNext }) => id === state.host && playsNext);
  const change = (rules: Partial<Rules>): void =>
    void session.send({ type: 'house', ...rules, language: language.value === 'es' ? 'es' : 'en' });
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
  const isClass = !plays && keepHost && house.names === 'suggested' && !house.reactions;
  return (
    <>
      <div>
        <Switch label={t().class} isOn={isClass} onChange={setClass} />
        <p class="quiet">{t().classMeans}</p>
      </div>
      <Choice
        label={t().names}
        value={house.names}
        options={NAME_RULES}
        show={(names) => t()[names]}
        onChange={(names) => change({ names })}
      />
      <div>
        <Switch label={t().freeze} isOn={house.freezeNames} onChange={(freezeNames) => change({ freezeNames })} />
        <Switch label={t().reactions} isOn={house.reactions} onChange={(reactions) => change({ reactions })} />
        <Switch label={t().plays} isOn={plays} onChange={setPlays} />
        <Switch label={t().keepHost} isOn={keepHost} onChange={setKeepHost} />
      </div>
    </>
  );
}
