import type { ReactNode } from "react";
import { Button } from "./Button";
import { Dialog, DialogButtons } from "./Dialog";

interface Props {
  readonly title: string;
  /** The label of the button that goes ahead. */
  readonly action: string;
  readonly onConfirm: () => void;
  /** Called on either answer, before `onConfirm`. */
  readonly onClose: () => void;
  /** What would be lost. */
  readonly children: ReactNode;
}

/** Asks before something that can't be undone. The focus begins on Cancel, so a stray key loses nothing. */
export function Confirm({ title, action, onConfirm, onClose, children }: Props): ReactNode {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <DialogButtons>
        <Button onClick={onClose}>Cancel</Button>
        <Button look="danger" onClick={confirm}>
          {action}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
