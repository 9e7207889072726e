import { t } from '@lingui/core/macro';
import { MAX_REAL_NAME_LENGTH, type PlayerView } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { remembered } from '../../browser/remembered.ts';
import { marked } from '../../language/marked.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Name } from '../../ui/player.tsx';
import { ownSeat, type RoomProps } from '../session.ts';

const skippedIn = remembered('unnamed-in', '', 'tab');

/** What a pupil meets on coming into a class. They may close it, and give the name later from the pencil. */
export function RealNameDialog({ session, state }: RoomProps): VNode | null {
  const me = ownSeat(state);
  if (!me || skippedIn.value === state.watchKey) return null;
  const skip = (): void => {
    skippedIn.value = state.watchKey;
  };
  return (
    <Dialog title={t`Who are you in class?`} onClose={skip}>
      <RealNameForm session={session} player={me} isFirst />
      <p>
        {marked(
          t`Only your teacher sees it. A class plays under suggested names, so everyone else sees you as <who/>.`,
          {
            who: (
              <strong>
                <Name of={me} />
              </strong>
            ),
          },
        )}
      </p>
    </Dialog>
  );
}

interface FormProps extends Pick<RoomProps, 'session'> {
  player: PlayerView;
  isFirst?: boolean;
  onSaved?(): void;
}

/** The browser does not keep the name, since a school's computers are shared. */
export function RealNameForm({ session, player, isFirst = false, onSaved }: FormProps): VNode {
  const [name, setName] = useState(player.realName ?? '');
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if ((await session.send({ type: 'realName', player: player.id, name })).ok) onSaved?.();
  };
  return (
    <form class="field-row" onSubmit={save}>
      <label class="field">
        {t`Real name`}
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          autofocus={isFirst}
          required={isFirst}
          maxLength={MAX_REAL_NAME_LENGTH}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <Button type="submit" tone={isFirst ? 'primary' : 'plain'}>
        {t`Save`}
      </Button>
    </form>
  );
}
