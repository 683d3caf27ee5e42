import type { ReactNode } from "react";
import { count } from "../../../base/words/numbers";
import { Card, Hint } from "../../../shared/table/Card";
import { KeyButton } from "../../../shared/table/KeyButton";
import { useSelection, useSession } from "../context";

export function WaypointsCard(): ReactNode {
  const { selection } = useSession();
  const waypoints = useSelection("waypoints");
  if (waypoints.length === 0) return null;
  return (
    <Card label="Waypoints">
      <Hint>The next move passes through {count(waypoints.length, "waypoint")}.</Hint>
      <KeyButton
        shortcut="Backspace"
        onPress={() => selection.setState({ waypoints: waypoints.slice(0, -1) })}
      >
        Remove the last
      </KeyButton>
    </Card>
  );
}
