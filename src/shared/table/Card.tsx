import type { ComponentProps, ReactNode } from "react";
import { Button } from "../kit/Button";
import { useShortcut } from "../kit/shortcuts";
import styles from "./Card.module.css";

interface Props {
  readonly label: string;
  readonly tone?: string | undefined;
  readonly children: ReactNode;
}

/** One panel of the column beside the board. */
export function Card({ label, tone, children }: Props): ReactNode {
  return (
    <section className={`panel ${styles.card ?? ""}`} aria-label={label} data-tone={tone} data-codes-wait>
      {children}
    </section>
  );
}

export function CardTitle({
  children,
  aside,
}: {
  readonly children: ReactNode;
  readonly aside?: ReactNode;
}): ReactNode {
  return (
    <header className={styles.title}>
      <h2>{children}</h2>
      {aside && <strong>{aside}</strong>}
    </header>
  );
}

export function Hint({ children }: { readonly children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

export function Buttons({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.buttons}>{children}</div>;
}

interface PortraitProps {
  readonly icon: ReactNode;
  readonly name: string;
  readonly detail: string;
  readonly value: number;
  readonly unit: string;
}

export function Portrait({ icon, name, detail, value, unit }: PortraitProps): ReactNode {
  return (
    <header className={styles.portrait}>
      <span>{icon}</span>
      <h2 className="name">{name}</h2>
      <p>{detail}</p>
      <strong>
        {value} <small>{unit}</small>
      </strong>
    </header>
  );
}

type KeyButtonProps = Omit<ComponentProps<typeof Button>, "onClick"> & { readonly onPress: () => void };

/** A button whose shortcut works for as long as it is on screen. */
export function KeyButton({ onPress, ...rest }: KeyButtonProps): ReactNode {
  useShortcut(rest.shortcut, onPress);
  return <Button onClick={() => onPress()} {...rest} />;
}
