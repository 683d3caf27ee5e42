import { ArrowLeft, Printer } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { Button } from "../../../shared/kit/Button";
import styles from "./Paper.module.css";

interface Props {
  readonly title: string;
  /** Choices and remarks, which are not printed. */
  readonly tools: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Paper, laid over the screen that asked for it. While it is open, nothing else is printed. */
export function Preview({ title, tools, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return createPortal(
    <dialog ref={dialog} className={styles.preview} aria-label={title} onClose={onClose}>
      <div className={styles.bar}>
        <Button look="quiet" onClick={onClose}>
          <ArrowLeft /> Back
        </Button>
        {tools}
        <Button look="primary" onClick={() => window.print()}>
          <Printer /> Print
        </Button>
      </div>
      <div className={styles.paper}>{children}</div>
    </dialog>,
    document.body,
  );
}
