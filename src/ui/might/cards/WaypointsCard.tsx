import type { ReactNode } from "react";
import { count } from "../../../words/numbers";
import { Card, Hint } from "../../table/Card";
import { KeyButton } from "../../table/KeyButton";
import { useHand, useTable } from "../context";

export function WaypointsCard(): ReactNode {
  const { hand } = useTable();
  const waypoints = useHand("waypoints");
  if (waypoints.length === 0) return null;
  return (
    <Card label="Waypoints">
      <Hint>The next move passes through {count(waypoints.length, "waypoint")}.</Hint>
      <KeyButton shortcut="Backspace" onPress={() => hand.setState({ waypoints: waypoints.slice(0, -1) })}>
        Remove the last
      </KeyButton>
    </Card>
  );
}
