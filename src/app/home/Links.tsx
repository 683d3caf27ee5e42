import { BookOpen, LibraryBig, Trees, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { buttonClass } from "../../shared/kit/Button";
import { TakeAlong } from "../offline/TakeAlong";
import styles from "./Home.module.css";
import { OpenFile } from "./OpenFile";

export function Links(): ReactNode {
  return (
    <div className={styles.links}>
      <nav aria-label="Rules and library">
        <Link href="/rules" className={buttonClass("quiet")}>
          <BookOpen /> Rules
        </Link>
        <Link href="/library/warbands" className={buttonClass("quiet")}>
          <Users /> Warbands
        </Link>
        <Link href="/library/battlefields" className={buttonClass("quiet")}>
          <Trees /> Battlefields
        </Link>
        <Link href="/library" className={buttonClass("quiet")}>
          <LibraryBig /> Library
        </Link>
      </nav>
      <div>
        <OpenFile />
        {import.meta.env.MODE === "site" && <TakeAlong />}
      </div>
    </div>
  );
}
