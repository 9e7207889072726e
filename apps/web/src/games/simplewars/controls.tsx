import { t } from '@lingui/core/macro';
import type { SimplewarsTypes } from '@oscurilandia/core/games/simplewars';
import type { RefObject, VNode } from 'preact';
import type { Table } from '../../table/game-ui.ts';
import { ResignButton } from '../../table/resign-button.tsx';
import { Button } from '../../ui/button.tsx';
import { useBox } from '../../ui/use-box.ts';
import type { Orders } from './use-orders.ts';

/** A field that is any narrower has room for the example alone. */
const SENTENCE_PIXELS = 110;

interface ControlsProps {
  table: Table<SimplewarsTypes>;
  orders: Orders;
  field: RefObject<HTMLInputElement | null>;
}

/** The typed move, and the way to give up. */
export function Controls({ table, orders, field }: ControlsProps): VNode {
  const { width } = useBox(field);
  const submit = (event: Event): void => {
    event.preventDefault();
    orders.sendTyped();
  };
  return (
    <div class="simplewars-controls">
      <form onSubmit={submit}>
        <input
          ref={field}
          type="text"
          aria-label={t`Type a move`}
          placeholder={width < SENTENCE_PIXELS ? 'a0c2' : t`e.g. a0c2`}
          autocapitalize="none"
          autocomplete="off"
          enterkeyhint="send"
          spellcheck={false}
          value={orders.typed}
          onInput={({ currentTarget }) => orders.type(currentTarget.value)}
          onKeyDown={({ key }) => key === 'Escape' && orders.cancel()}
        />
        <Button type="submit" size="small" icon="check" label={t({ message: 'Move', context: 'button' })} />
      </form>
      <ResignButton onResign={() => table.play({ type: 'resign' })} />
    </div>
  );
}
