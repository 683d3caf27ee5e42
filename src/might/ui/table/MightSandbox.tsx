import type { ReactNode } from "react";
import type { Editor } from "../../../shared/table/sandbox/editor";
import { SandboxCard } from "../../../shared/table/sandbox/SandboxCard";
import { editRefusal } from "../../rules/edit";
import { fighterOf, isStanding } from "../../rules/fighters";
import type { Might } from "../../rules/game";
import { putDown } from "../../store/put-down";
import { EDIT_TERMS, fighterName } from "../../words/names";
import { useSession } from "../context";
import { tokenOf } from "../marks/tokens";
import { keyboardStopsFor } from "./keyboard-stops";

const EDITOR: Editor<Might> = {
  noun: "fighter",
  terms: EDIT_TERMS,
  diceOrder: "The next rolls show these faces, in order. An activation takes one, for its actions.",
  refusal: editRefusal,
  units: (view) =>
    view.fighters.map((fighter) => ({
      ...fighter,
      name: fighterName(fighter),
      health: fighter.might,
      most: fighter.cost,
      token: isStanding(fighter) ? tokenOf(view, fighter) : null,
    })),
  purses: ({ fate }) => fate,
  landing(view, id, point) {
    const fighter = fighterOf(view, id);
    const at = putDown(view, fighter, point);
    return { at, token: tokenOf(view, { ...fighter, at, might: fighter.might || fighter.cost }) };
  },
  guide: keyboardStopsFor,
};

export function MightSandbox(): ReactNode {
  return <SandboxCard session={useSession()} editor={EDITOR} />;
}
