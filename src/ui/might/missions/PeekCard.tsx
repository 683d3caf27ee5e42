import { Eye, EyeOff } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { opponent, type Side } from "../../../core/side";
import { hasSecrets } from "../../../rules/might/secrets";
import { tallyOf } from "../../../rules/might/victory";
import { endPeek, peekAs, privateView } from "../../../store/might/peek";
import { sideName } from "../../../words/sides";
import { Button } from "../../kit/Button";
import { Card, CardTitle, Hint } from "../../table/Card";
import { KeyButton } from "../../table/KeyButton";
import { useSeats } from "../../table/seats";
import { useMatch, useTable } from "../context";
import { BehindCurtain, useCurtain } from "./Curtain";
import { MissionCards, MissionInPlay } from "./MissionCard";
import { useDrawnWhileShown } from "../../table/card-marks";
import { missionZones } from "./PeekZones";

/** One side's own missions, with their zones on the board. */
export function PeekCard({ side }: { readonly side: Side }): ReactNode {
  const table = useTable();
  const match = useMatch();
  const seats = useSeats(table.match);
  const curtain = useCurtain();
  const view = useMemo(() => privateView(match, side), [match, side]);
  const missions = useMemo(() => view.missions.filter(({ attacker }) => attacker === side), [view, side]);
  useDrawnWhileShown(useMemo(() => missionZones(view, side, missions), [view, side, missions]));
  const other = sideName(view, opponent(side));
  return (
    <BehindCurtain>
      <Card label="Peek" tone={side}>
        <CardTitle aside={`${tallyOf(view, side).total} VP`}>{sideName(view, side)}: your missions</CardTitle>
        <MissionCards>
          {missions.map((mission) => (
            <MissionInPlay key={mission.name} mission={mission} view={view} explained />
          ))}
        </MissionCards>
        {hasSecrets(view) && <Hint>Your opponent’s secret missions are not counted.</Hint>}
        {!curtain && !(hasSecrets(view) && seats[opponent(side)]) && (
          <Button onClick={() => peekAs(table, opponent(side))}>
            <Eye /> Show {other}
          </Button>
        )}
        <KeyButton look="primary" shortcut="Space" onPress={() => endPeek(table)}>
          <EyeOff /> Hide
        </KeyButton>
      </Card>
    </BehindCurtain>
  );
}
