import { ArrowLeft, Pencil, Printer } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { Button, buttonClass } from "../../../shared/kit/Button";
import { HomeLink } from "../../../shared/kit/Message";
import { PageHeader } from "../../../shared/kit/PageHeader";
import { saveItem, useShelf } from "../../../shared/library/items";
import { NoSuch } from "../../../shared/library/NoSuch";
import { CLUB_RULES, versionFor } from "../../content/club";
import { WARBANDS } from "../../content/warbands";
import { WARBAND_FORMAT } from "../../files/items";
import type { Warband } from "../../rules/warband";
import { NewerRules } from "../warbands/NewerRules";
import styles from "./PrintWarband.module.css";
import { Sheet } from "./Sheet";

const CARDS_A_PAGE = 16;

function aboutPages({ fighters, rules }: Warband): string {
  if (fighters.length > CARDS_A_PAGE)
    return `A page holds ${CARDS_A_PAGE} fighters, so this warband takes more than one.`;
  return rules ? "A4 or Letter. Long cards may run on to a second page." : "One page, A4 or Letter.";
}

/** `id` is a saved warband's or a ready one's. */
export function PrintWarband({ id }: { readonly id: string }): ReactNode {
  const { items, loaded } = useShelf(WARBAND_FORMAT);
  const saved = items.find((item) => item.id === id);
  const [forClub, setForClub] = useState(false);
  const ready = WARBANDS.find((each) => each.id === id)?.warband;
  const warband = saved?.value ?? (ready && forClub ? versionFor(ready, CLUB_RULES.options) : ready);
  const shelf = (
    <Link href="/library/warbands" className={buttonClass("quiet")}>
      <ArrowLeft /> Warbands
    </Link>
  );
  if (!warband)
    return (
      loaded && (
        <NoSuch
          kind="warband"
          actions={
            <>
              {shelf}
              <HomeLink look="primary" />
            </>
          }
        />
      )
    );
  return (
    <main className={styles.page}>
      <PageHeader
        title="Print"
        beside={
          <>
            {shelf}
            <p className="muted">{aboutPages(warband)}</p>
          </>
        }
      >
        {saved ? (
          <Link href={`/warband/${id}`} className={buttonClass()}>
            <Pencil /> Edit
          </Link>
        ) : (
          <select
            aria-label="Version"
            value={forClub ? "club" : "author"}
            onChange={({ target }) => setForClub(target.value === "club")}
          >
            <option value="author">For the author’s rules</option>
            <option value="club">For Club rules</option>
          </select>
        )}
        <Button look="primary" onClick={() => window.print()}>
          <Printer /> Print
        </Button>
      </PageHeader>
      {saved && (
        <div className={styles.notice}>
          <NewerRules warband={warband} onFollow={(next) => saveItem(WARBAND_FORMAT, next, id)} />
        </div>
      )}
      <Sheet warband={warband} />
    </main>
  );
}
