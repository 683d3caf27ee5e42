import { X } from "lucide-react";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { Button } from "./Button";
import styles from "./Dialog.module.css";

interface Props {
  readonly title: ReactNode;
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly className?: string | undefined;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. The browser's own dialog traps the focus and hears Escape. */
export function Dialog({ title, onClose, wide = false, className = "", children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className={`${styles.dialog ?? ""} ${className}`}
      data-wide={wide}
      aria-labelledby={heading}
      onClose={onClose}
    >
      <h2 id={heading} className="name">
        {title}
      </h2>
      {children}
      <Button look="quiet" className={styles.close} aria-label="Close" onClick={onClose}>
        <X />
      </Button>
    </dialog>
  );
}

export function DialogButtons({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.buttons}>{children}</div>;
}
