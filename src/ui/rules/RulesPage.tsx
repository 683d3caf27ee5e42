import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { buttonClass } from "../kit/Button";
import { Reference } from "./Reference";
import styles from "./RulesPage.module.css";

export function RulesPage(): ReactNode {
  return (
    <main className={styles.page}>
      <header>
        <Link href="/" className={buttonClass("quiet")}>
          <ArrowLeft /> Home
        </Link>
        <h1 className="name">Rules</h1>
      </header>
      <Reference contents />
    </main>
  );
}
