import type { ComponentProps, ReactNode } from "react";
import styles from "./Button.module.css";

export type ButtonLook = "plain" | "primary" | "fate" | "quiet" | "danger";

interface Props extends ComponentProps<"button"> {
  readonly look?: ButtonLook;
  /** The key that does the same. */
  readonly shortcut?: string;
}

/** Prefer `aria-disabled` to `disabled`, so that a press can still be answered with the reason. */
export function Button({ look = "plain", shortcut, className = "", children, ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      className={`${buttonClass(look)} ${className}`}
      aria-keyshortcuts={shortcut}
      {...rest}
    >
      {children}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}

/** For a link that looks like a button. */
export function buttonClass(look: ButtonLook = "plain"): string {
  return `${styles.button ?? ""} ${styles[look] ?? ""}`;
}
