import { useId, type ReactNode } from "react";
import { Button, type ButtonLook } from "../../shared/kit/Button";
import styles from "./Home.module.css";

interface Props {
  readonly name: string;
  readonly icon: ReactNode;
  readonly look?: ButtonLook;
  /** Without it, the description should say why this way is closed. */
  readonly onChoose: (() => void) | undefined;
  readonly children: ReactNode;
}

export function MenuItem({ name, icon, look, onChoose, children }: Props): ReactNode {
  const about = useId();
  return (
    <Button
      look={look}
      className={styles.way}
      aria-label={name}
      aria-describedby={about}
      aria-disabled={!onChoose}
      onClick={onChoose}
    >
      {icon}
      <span className="name">{name}</span>
      <span id={about} className={styles.about}>
        {children}
      </span>
    </Button>
  );
}
