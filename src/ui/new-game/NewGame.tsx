import { ArrowLeft, Swords } from "lucide-react";
import { useId, useState, type ReactNode, type SubmitEvent } from "react";
import { Link, useLocation } from "wouter";
import { sideColours } from "../../core/colours";
import { perSide, SIDES, type PerSide, type Side } from "../../core/side";
import { setupRefusals } from "../../rules/might/start";
import type { Setup } from "../../rules/might/state";
import { TRAITS, type Trait } from "../../rules/might/traits";
import { isWaivable, type Warband } from "../../rules/might/warband";
import { beginGame, beginQuickGame } from "../../store/new-game";
import { usePlannedGame } from "../../store/planned-game";
import { explainSetup } from "../../words/might/refusals";
import { Button, buttonClass } from "../kit/Button";
import { inColours } from "../kit/side-colours";
import { Words } from "../kit/Words";
import { RuleLink } from "../rules/RuleLink";
import { RulesDrawer } from "../rules/RulesDrawer";
import { BattlefieldChoice } from "./BattlefieldChoice";
import { draftOf, optionsOf, type OptionsDraft } from "./draft";
import { HouseRules } from "./HouseRules";
import { MissionsChoice } from "./MissionsChoice";
import styles from "./NewGame.module.css";
import { SideChoice } from "./SideChoice";

export function NewGame(): ReactNode {
  const [, navigate] = useLocation();
  const plan = usePlannedGame();
  const { players, warbands, battlefield, options } = plan;
  const [draft, setDraft] = useState(() => draftOf(options));
  const [traits, setTraits] = useState<Partial<PerSide<Trait>>>({});
  const [quick, setQuick] = useState(false);
  const problemsId = useId();

  const traitOf = (side: Side): Trait => traits[side] ?? warbands[side].trait ?? TRAITS[0];
  const setup: Setup = options.traits
    ? { ...plan, warbands: perSide((side) => ({ ...warbands[side], trait: traitOf(side) })) }
    : plan;
  const refusals = setupRefusals(setup);
  const waivable = refusals.some((each) => each.code === "bad-warband" && each.problems.some(isWaivable));
  const problems = refusals.flatMap((refusal) => explainSetup(refusal, setup));

  function changeDraft(next: OptionsDraft): void {
    setDraft(next);
    usePlannedGame.setState({ options: optionsOf(next) });
  }

  function chooseWarband(side: Side, warband: Warband): void {
    usePlannedGame.setState({ warbands: { ...warbands, [side]: warband } });
    setTraits({ ...traits, [side]: undefined });
  }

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
    <main style={inColours(sideColours(perSide((side) => warbands[side].colour)))}>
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
              onPlayer={(player) => usePlannedGame.setState({ players: { ...players, [side]: player } })}
              onWarband={(warband) => chooseWarband(side, warband)}
              trait={options.traits ? traitOf(side) : null}
              onTrait={(trait) => setTraits({ ...traits, [side]: trait })}
            />
          ))}
          <BattlefieldChoice
            chosen={battlefield}
            onChoose={(chosen) => usePlannedGame.setState({ battlefield: chosen })}
          />
        </div>
        <MissionsChoice draft={draft} dealt={quick} onChange={changeDraft} />
        <HouseRules draft={draft} onChange={changeDraft} />
        <footer className={styles.footer}>
          <div id={problemsId} className={styles.problems} role="status" tabIndex={-1}>
            {problems.map(({ phrase, rule }, index) => (
              <p key={index}>
                <Words phrase={phrase} /> {rule && <RuleLink rule={rule} />}
              </p>
            ))}
          </div>
          {waivable && (
            <Button onClick={() => changeDraft({ ...draft, waiveLimits: true })}>Waive the limits</Button>
          )}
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
