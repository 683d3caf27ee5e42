import { ArrowLeft, Swords } from "lucide-react";
import { useId, useState, type ReactNode, type SubmitEvent } from "react";
import { Link, useLocation } from "wouter";
import { QUICK_SETUP } from "../../content/setup";
import { SIDES } from "../../core/side";
import { setupRefusals } from "../../rules/might/start";
import type { Setup } from "../../rules/might/state";
import { beginGame, beginQuickGame } from "../../store/new-game";
import { explainSetup } from "../../words/might/refusals";
import { Button, buttonClass } from "../kit/Button";
import { Words } from "../kit/Words";
import { RuleLink } from "../rules/RuleLink";
import { RulesDrawer } from "../rules/RulesDrawer";
import { BattlefieldChoice } from "./BattlefieldChoice";
import { DEFAULT_DRAFT, optionsOf } from "./draft";
import { HouseRules } from "./HouseRules";
import styles from "./NewGame.module.css";
import { SideChoice } from "./SideChoice";

export function NewGame(): ReactNode {
  const [, navigate] = useLocation();
  const [players, setPlayers] = useState(QUICK_SETUP.players);
  const [warbands, setWarbands] = useState(QUICK_SETUP.warbands);
  const [battlefield, setBattlefield] = useState(QUICK_SETUP.battlefield);
  const [draft, setDraft] = useState(DEFAULT_DRAFT);
  const [quick, setQuick] = useState(false);
  const problemsId = useId();

  const setup: Setup = { players, warbands, battlefield, options: optionsOf(draft) };
  const problems = setupRefusals(setup).flatMap((refusal) => explainSetup(refusal, setup));

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (problems.length > 0) {
      document.getElementById(problemsId)?.focus();
    } else if (quick) {
      navigate(`/game/${beginQuickGame(setup)}`);
    } else {
      const begun = beginGame(setup);
      if (begun.ok) navigate(`/game/${begun.value}`);
    }
  }

  return (
    <main>
      <form className={styles.page} onSubmit={start}>
        <header className={styles.header}>
          <Link href="/" className={buttonClass("quiet")}>
            <ArrowLeft /> Home
          </Link>
          <h1 className="name">New game</h1>
        </header>
        <div className={styles.choices}>
          {SIDES.map((side) => (
            <SideChoice
              key={side}
              side={side}
              player={players[side]}
              warband={warbands[side]}
              onPlayer={(player) => setPlayers({ ...players, [side]: player })}
              onWarband={(warband) => setWarbands({ ...warbands, [side]: warband })}
            />
          ))}
          <BattlefieldChoice chosen={battlefield} onChoose={setBattlefield} />
        </div>
        <HouseRules draft={draft} onChange={setDraft} />
        <footer className={styles.footer}>
          <div id={problemsId} className={styles.problems} role="status" tabIndex={-1}>
            {problems.map(({ phrase, rule }, index) => (
              <p key={index}>
                <Words phrase={phrase} /> {rule && <RuleLink rule={rule} />}
              </p>
            ))}
          </div>
          <label className={styles.quick}>
            <input type="checkbox" checked={quick} onChange={({ target }) => setQuick(target.checked)} />
            Place the shrines and fighters for us
          </label>
          <Button
            type="submit"
            look="primary"
            className={styles.start}
            aria-disabled={problems.length > 0}
            aria-describedby={problemsId}
          >
            <Swords /> Start
          </Button>
        </footer>
      </form>
      <RulesDrawer />
    </main>
  );
}
