import { Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import { generateBattlefield } from "../../content/generator";
import type { Battlefield } from "../../rules/might/terrain";
import { freshIdentity } from "../../store/games";
import { BattlefieldPicture } from "../kit/BattlefieldPicture";
import { Button } from "../kit/Button";
import styles from "./BattlefieldChoice.module.css";
import { ChoiceList } from "./ChoiceList";
import { useBattlefields } from "./choices";

interface Props {
  readonly chosen: Battlefield;
  readonly onChoose: (battlefield: Battlefield) => void;
}

export function BattlefieldChoice({ chosen, onChoose }: Props): ReactNode {
  const choices = useBattlefields(chosen);
  return (
    <section className={`panel ${styles.choice ?? ""}`}>
      <h2 className="name">Battlefield</h2>
      <div className={styles.pick}>
        <ChoiceList aria-label="Battlefield" choices={choices} onChoose={onChoose} />
        <Button
          onClick={() => onChoose(generateBattlefield({ seed: freshIdentity().seed, density: "normal" }))}
        >
          <Shuffle /> Generate
        </Button>
      </div>
      <div className={styles.map}>
        <div>
          <BattlefieldPicture battlefield={chosen} pixels={520} />
        </div>
      </div>
      <p className="muted">{choices.chosen.summary}</p>
    </section>
  );
}
