import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../shared/kit/Button";
import { PageHeader } from "../../shared/kit/PageHeader";
import { openRules } from "../../shared/reference/drawer";
import { RulesDrawer } from "../../shared/reference/RulesDrawer";
import { Balance } from "./Balance";
import { TABS, useChoices, type Tab } from "./choices";
import { ClashTab } from "./ClashTab";
import { Creatures } from "./Creatures";
import styles from "./Pools.module.css";

export function Pools(): ReactNode {
  const tab = useChoices((choices) => choices.tab);
  return (
    <div className={styles.page}>
      <PageHeader
        title="Combat pools"
        beside={
          <nav aria-label="Combat pools">
            {(Object.keys(TABS) as Tab[]).map((name) => (
              <button
                key={name}
                type="button"
                aria-current={name === tab}
                onClick={() => useChoices.setState({ tab: name })}
              >
                {TABS[name]}
              </button>
            ))}
          </nav>
        }
      >
        <Button look="quiet" onClick={() => openRules("P1")}>
          <BookOpen /> Rules
        </Button>
      </PageHeader>
      <main>
        {tab === "creatures" && <Creatures />}
        {tab === "clash" && <ClashTab />}
        {tab === "balance" && <Balance />}
      </main>
      <RulesDrawer />
    </div>
  );
}
