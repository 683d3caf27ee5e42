import { RotateCcw, Skull } from "lucide-react";
import type { ReactNode } from "react";
import type { Edit } from "../../../base/core/edit";
import type { Point } from "../../../base/geometry/point";
import { Button } from "../../kit/Button";
import { Buttons, Hint } from "../Card";
import { Amount } from "./Amount";
import type { Unit } from "./editor";

interface Props {
  readonly unit: Unit;
  /** The game's word for it. */
  readonly health: string;
  readonly onEdit: (edit: Edit<Point>) => void;
}

export function UnitEdits({ unit, health, onEdit }: Props): ReactNode {
  if (unit.health === 0) return <Hint>Pick a place on the board to bring it back there, unhurt.</Hint>;
  const setHealth = (value: number): void => onEdit({ kind: "health", unit: unit.id, value });
  return (
    <>
      <Amount label={health} value={unit.health} most={unit.most} onChange={setHealth}>
        {health} <span className="muted">of {unit.most}</span>
      </Amount>
      <Buttons>
        <Button aria-disabled={!unit.activated} onClick={() => onEdit({ kind: "ready", unit: unit.id })}>
          <RotateCcw /> Make ready
        </Button>
        <Button look="danger" onClick={() => setHealth(0)}>
          <Skull /> Kill
        </Button>
      </Buttons>
    </>
  );
}
