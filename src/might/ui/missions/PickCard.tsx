import { Eye } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Side } from "../../../base/core/side";
import { sideName } from "../../../base/words/sides";
import { Card, CardTitle, Hint, KeyButton } from "../../../shared/table/Card";
import type { MissionPick } from "../../missions/mission";
import { useSelection, useView } from "../context";
import { BehindCurtain, Curtain, useCurtain } from "./Curtain";
import { PickForm } from "./PickForm";

/** Holds the picks so far, so that they outlast the curtain's falling. */
export function PickCard({ side }: { readonly side: Side }): ReactNode {
  const name = sideName(useView(), side);
  const curtain = useCurtain();
  const lifted = useSelection("peek") === side;
  const [picks, setPicks] = useState<readonly MissionPick[]>([]);
  const [asking, setAsking] = useState(curtain);
  if (lifted || !curtain)
    return (
      <BehindCurtain>
        <PickForm side={side} picks={picks} onChange={setPicks} />
      </BehindCurtain>
    );
  return (
    <Card label="Secret missions" tone={side}>
      <CardTitle>Secret missions</CardTitle>
      <Hint>Hand the screen to {name}, to pick in private.</Hint>
      <KeyButton look="primary" shortcut="Space" onPress={() => setAsking(true)}>
        <Eye /> Pick missions
      </KeyButton>
      {asking && <Curtain title={`Hand over to ${name}`} sides={[side]} onClose={() => setAsking(false)} />}
    </Card>
  );
}
