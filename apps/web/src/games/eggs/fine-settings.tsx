import { t } from '@lingui/core/macro';
import { type ModeTypes, type Options, PLACE_NAMES, PLAZA_SIZES, type Place } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { language, minutesAndSeconds } from '../../language/language.ts';
import type { SettingsProps } from '../../table/game-ui.ts';
import { Choice } from '../../ui/choice.tsx';
import { routeName } from './bill.ts';
import type { ModeCard } from './mode-card.ts';
import { cardOf } from './modes/all.ts';
import { PlacePicture, placeTwist } from './places.tsx';
import './fine-settings.css';

const TOUR_SAMPLE: Place[] = ['plaza', 'fountain', 'alleys', 'market'];

/** The options that the mode's card offers. */
export function FineSettings(props: SettingsProps<ModeTypes>): VNode {
  const card = cardOf(props.options);
  return (
    <>
      {card.settings.map((name) => setting(name, props.options, props.configure))}
      {card.Settings && <card.Settings {...props} />}
    </>
  );
}

function setting(
  name: ModeCard['settings'][number],
  options: Options,
  configure: SettingsProps<ModeTypes>['configure'],
): VNode | null {
  const oneOf = <Name extends 'rounds' | 'roundSeconds' | 'reloadMs' | 'size'>(
    option: Name,
    label: string,
    values: readonly Options[Name][],
    show: (value: Options[Name]) => string,
  ): VNode => (
    <Choice
      label={label}
      value={options[option]}
      options={values}
      show={show}
      onChange={configure && ((value) => configure({ [option]: value }))}
    />
  );
  switch (name) {
    case 'rounds':
      return oneOf(name, t`Rounds`, [1, 2, 3, 4, 5], String);
    case 'roundSeconds':
      return oneOf(name, t`Clock`, [0, 60, 180, 300], (seconds) =>
        seconds ? minutesAndSeconds(seconds) : t({ message: 'None', context: 'no clock or reload' }),
      );
    case 'reloadMs':
      return oneOf(name, t`Reload after a miss`, [0, 1000, 1500, 3000], (ms) =>
        ms
          ? t({ message: `${{ seconds: (ms / 1000).toLocaleString(language.value) }} s`, comment: 'Seconds' })
          : t({ message: 'None', context: 'no clock or reload' }),
      );
    case 'size':
      // Only the plaza comes in other sizes.
      return (options.place ?? 'plaza') === 'plaza'
        ? oneOf(name, t`Size`, PLAZA_SIZES, (size) => `${size}×${size}`)
        : null;
    case 'place':
      return <PlaceChoice place={options.place ?? 'plaza'} onChange={configure && ((place) => configure({ place }))} />;
    default:
      return null;
  }
}

interface PlaceChoiceProps {
  place: Place | 'tour';
  onChange: ((place: Place | 'tour') => void) | undefined;
}

function PlaceChoice({ place, onChange }: PlaceChoiceProps): VNode {
  const show = (option: Place | 'tour'): VNode => (
    <>
      {option === 'tour' ? (
        <span class="tour-picture">
          {TOUR_SAMPLE.map((stop) => (
            <PlacePicture key={stop} place={stop} />
          ))}
        </span>
      ) : (
        <PlacePicture place={option} />
      )}
      {routeName(option)}
    </>
  );
  return (
    <div class="wide">
      <Choice<Place | 'tour'>
        class="place-cards"
        label={t({ message: 'Place', context: 'where a round is played' })}
        value={place}
        options={onChange ? ['tour', ...PLACE_NAMES] : []}
        show={show}
        onChange={onChange}
      />
      <p class="quiet">
        {place === 'tour' ? t`A new place each round, and whoever is last chooses.` : placeTwist(place)}
      </p>
    </div>
  );
}
