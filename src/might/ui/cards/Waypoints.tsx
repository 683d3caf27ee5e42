import { MapPinPlus } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "../../../base/words/numbers";
import { Button } from "../../../shared/kit/Button";
import { Card, Hint, KeyButton } from "../../../shared/table/Card";
import { useSelection, useSession } from "../context";

/** Does for a finger what Shift does for a mouse. */
export function WaypointButton(): ReactNode {
  const { selection } = useSession();
  const pinning = useSelection("pinning");
  return (
    <Button
      aria-label="Add a waypoint"
      aria-pressed={pinning}
      onClick={() => selection.setState({ pinning: !pinning, chosen: null })}
    >
      <MapPinPlus /> Via
    </Button>
  );
}

export function WaypointsCard(): ReactNode {
  const { selection } = useSession();
  const waypoints = useSelection("waypoints");
  const pinning = useSelection("pinning");
  if (waypoints.length === 0 && !pinning) return null;
  return (
    <Card label="Waypoints">
      <Hint>
        {pinning
          ? "Tap a point for the move to pass through."
          : `The next move passes through ${count(waypoints.length, "waypoint")}.`}
      </Hint>
      {waypoints.length > 0 && (
        <KeyButton
          shortcut="Backspace"
          onPress={() => selection.setState({ waypoints: waypoints.slice(0, -1) })}
        >
          Remove the last
        </KeyButton>
      )}
    </Card>
  );
}
