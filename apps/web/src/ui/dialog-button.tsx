import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import type { IconName } from './icon.tsx';

interface DialogButtonProps {
  title: string;
  icon: IconName;
  isWide?: boolean;
  tone?: 'primary' | 'plain';
  children: ComponentChildren;
}

/** Opens a dialog of the same name. */
export function DialogButton({ title, icon, isWide = false, tone = 'plain', children }: DialogButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" tone={tone} icon={icon} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Dialog title={title} {...(isWide && { isWide })} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
