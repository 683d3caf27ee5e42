import type { ComponentProps, ReactNode } from "react";
import { WholeNumber } from "../../kit/WholeNumber";
import styles from "./Sandbox.module.css";

type Props = ComponentProps<typeof WholeNumber> & { readonly children: ReactNode };

export function Amount({ children, onChange, ...number }: Props): ReactNode {
  return (
    <div className={styles.amount}>
      <span>{children}</span>
      <WholeNumber {...number} whenDone onChange={(value) => value !== number.value && onChange(value)} />
    </div>
  );
}
