import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { Toast } from './messages.tsx';
import './dialog.css';

interface DialogProps {
  title: string;
  isWide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, isWide, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog card"
      data-wide={isWide}
      aria-label={title}
      onClose={onClose}
      onPointerDown={({ target }) => target === dialog.current && onClose()}
    >
      <div class="dialog-heading">
        <h2>
          <bdi>{title}</bdi>
        </h2>
        <Button icon="close" size="small" label={t`Close`} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      <Toast />
    </dialog>
  );
}

interface ConfirmProps {
  question: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
}

/** For what cannot be undone. */
export function Confirm({ question, action, onConfirm, onClose }: ConfirmProps): VNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={question} onClose={onClose}>
      <div class="row">
        <Button tone="danger" onClick={confirm}>
          {action}
        </Button>
        <Button onClick={onClose}>{t`Cancel`}</Button>
      </div>
    </Dialog>
  );
}
