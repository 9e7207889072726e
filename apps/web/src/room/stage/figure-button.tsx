import type { Figure as Choices, PlayerView } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { FIGURE_CHOICES, figureOfLook } from '../../art/head.ts';
import { translated } from '../../language/language.ts';
import { Choice } from '../../ui/choice.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Avatar, Figure } from '../../ui/player.tsx';
import { ownFigure } from '../own-figure.ts';
import './figure-button.css';

const PARTS = ['skin', 'hair', 'hairColour', 'hat'] as const;

const t = translated({
  en: {
    title: 'Your figure',
    skin: ['Skin', 'Peach', 'Brown', 'Pale', 'Tan', 'Dark', 'Deep'],
    hair: ['Hair', 'Spiky', 'Buns', 'Curls', 'Braids', 'Mohawk', 'Long', 'Short', 'Bald'],
    hairColour: ['Hair colour', 'Chestnut', 'Plum', 'Ginger', 'Black', 'Grey', 'Blond', 'Wine', 'Blue'],
    hat: ['Hat', 'None', 'Headband', 'Chullo', 'Cap', 'Saucepan', 'Straw hat', 'Eggshell', 'Bandana'],
  },
  es: {
    title: 'Tu personaje',
    skin: ['Piel', 'Durazno', 'Morena', 'Pálida', 'Trigueña', 'Oscura', 'Muy oscura'],
    hair: ['Pelo', 'De punta', 'Moños', 'Rulos', 'Trenzas', 'Mohicano', 'Largo', 'Corto', 'Calvo'],
    hairColour: ['Color de pelo', 'Castaño', 'Ciruela', 'Colorín', 'Negro', 'Gris', 'Rubio', 'Vino', 'Azul'],
    hat: ['Sombrero', 'Ninguno', 'Cintillo', 'Chullo', 'Gorra', 'Cacerola', 'Chupalla', 'Cáscara', 'Pañuelo'],
  },
});

export function FigureButton({ me }: { me: PlayerView }): VNode {
  const figure = ownFigure.value ?? me.figure ?? figureOfLook(me.look);
  // A hat would hide what is being chosen.
  const tryingOn = (part: keyof Choices, choice: number): Choices => ({ ...figure, hat: 0, [part]: choice });
  return (
    <DialogButton title={t().title} icon="edit">
      <div class="figure-mirror">
        <Figure of={{ ...me, figure }} pose="cheering" />
      </div>
      {PARTS.map((part) => {
        const [label = '', ...names] = t()[part];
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
            onChange={(choice) => {
              ownFigure.value = { ...figure, [part]: choice };
            }}
          />
        );
      })}
    </DialogButton>
  );
}
