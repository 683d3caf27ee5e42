import { Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import { FieldChoice } from "../../../shared/editors/set-up/FieldChoice";
import { Button } from "../../../shared/kit/Button";
import { freshIdentity } from "../../../shared/storage/identity";
import { generateBattlefield } from "../../content/generator";
import type { Battlefield } from "../../rules/terrain";
import { BattlefieldPicture } from "../BattlefieldPicture";
import { useBattlefields } from "./choices";

interface Props {
  readonly chosen: Battlefield;
  readonly onChoose: (battlefield: Battlefield) => void;
}

export function BattlefieldChoice({ chosen, onChoose }: Props): ReactNode {
  const choices = useBattlefields(chosen);
  return (
    <FieldChoice
      title="Battlefield"
      choices={choices}
      onChoose={onChoose}
      picture={<BattlefieldPicture battlefield={chosen} pixels={520} />}
    >
      <Button
        onClick={() => onChoose(generateBattlefield({ seed: freshIdentity().seed, density: "normal" }))}
      >
        <Shuffle /> Generate
      </Button>
    </FieldChoice>
  );
}
