import type { ReactNode } from "react";
import { PageHeader } from "../../shared/kit/PageHeader";
import { Reference } from "../../shared/reference/Reference";
import styles from "./RulesPage.module.css";

export function RulesPage(): ReactNode {
  return (
    <main className={styles.page}>
      <PageHeader title="Rules" />
      <Reference contents />
    </main>
  );
}
