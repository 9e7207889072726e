import { t } from '@lingui/core/macro';
import type { Figure as Choices, PlayerView } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FIGURE_CHOICES, figureOfLook } from '../../art/head.ts';
import { ownFigure } from '../../shell/identity.ts';
import { Choice } from '../../ui/choice.tsx';
import { Avatar, Figure } from '../../ui/player.tsx';
import type { Session } from '../session.ts';
import './figure-picker.css';

const PARTS = ['skin', 'hair', 'hairColour', 'hat'] as const;

const partNames = () => ({
  skin: [
    t`Skin`,
    t({ message: 'Peach', context: 'skin' }),
    t({ message: 'Brown', context: 'skin' }),
    t({ message: 'Pale', context: 'skin' }),
    t({ message: 'Tan', context: 'skin' }),
    t({ message: 'Dark', context: 'skin' }),
    t({ message: 'Deep', context: 'skin' }),
  ],
  hair: [
    t`Hair`,
    t`Spiky`,
    t`Buns`,
    t`Curls`,
    t`Braids`,
    t`Mohawk`,
    t({ message: 'Long', context: 'hair' }),
    t({ message: 'Short', context: 'hair' }),
    t`Bald`,
  ],
  hairColour: [t`Hair colour`, t`Chestnut`, t`Plum`, t`Ginger`, t`Black`, t`Grey`, t`Blond`, t`Wine`, t`Blue`],
  hat: [
    t`Hat`,
    t({ message: 'None', context: 'hat' }),
    t`Headband`,
    t`Chullo`,
    t`Cap`,
    t`Saucepan`,
    t`Straw hat`,
    t`Eggshell`,
    t`Bandana`,
  ],
});

export function FigurePicker({ session, me }: { session: Session; me: PlayerView }): VNode {
  const [chosen, setChosen] = useState<Choices>();
  const figure = chosen ?? me.figure ?? figureOfLook(me.look);
  const wear = (next: Choices): void => {
    setChosen(next);
    ownFigure.value = next;
    void session.send({ type: 'figure', ...next });
  };
  // A hat would hide what is being chosen.
  const tryingOn = (part: keyof Choices, choice: number): Choices => ({ ...figure, hat: 0, [part]: choice });
  return (
    <>
      <div class="figure-mirror">
        <Figure of={{ ...me, figure }} pose="cheering" />
      </div>
      {PARTS.map((part) => {
        const [label = '', ...names] = partNames()[part];
        return (
          <Choice
            key={part}
            class="figure-choice"
            label={label}
            value={figure[part] % FIGURE_CHOICES[part]}
            options={Array.from({ length: FIGURE_CHOICES[part] }, (_, choice) => choice)}
            show={(choice) => (
              <>
                <Avatar of={{ ...me, figure: tryingOn(part, choice) }} />
                <span class="unseen">{names[choice]}</span>
              </>
            )}
            onChange={(choice) => wear({ ...figure, [part]: choice })}
          />
        );
      })}
    </>
  );
}
