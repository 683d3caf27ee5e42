import { Eye, EyeOff } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { opponent, type Side } from "../../../base/core/side";
import { sideName } from "../../../base/words/sides";
import { Button } from "../../../shared/kit/Button";
import { Card, CardTitle, Hint, KeyButton } from "../../../shared/table/Card";
import { useDrawnWhileShown } from "../../../shared/table/card-marks";
import { useSeats } from "../../../shared/table/seats";
import { hasSecrets } from "../../rules/secrets";
import { tallyOf } from "../../rules/victory";
import { endPeek, peekAs, privateView } from "../../store/peek";
import { useMatch, useSession } from "../context";
import { BehindCurtain, useCurtain } from "./Curtain";
import { MissionCards, MissionInPlay } from "./MissionCard";
import { missionZones } from "./zones";

/** One side's own missions, with their zones on the board. */
export function PeekCard({ side }: { readonly side: Side }): ReactNode {
  const session = useSession();
  const match = useMatch();
  const seats = useSeats(session.match);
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
          <Button onClick={() => peekAs(session, opponent(side))}>
            <Eye /> Show {other}
          </Button>
        )}
        <KeyButton look="primary" shortcut="Space" onPress={() => endPeek(session)}>
          <EyeOff /> Hide
        </KeyButton>
      </Card>
    </BehindCurtain>
  );
}
