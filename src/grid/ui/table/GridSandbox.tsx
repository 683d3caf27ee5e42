import type { ReactNode } from "react";
import type { Editor } from "../../../shared/table/sandbox/editor";
import { SandboxCard } from "../../../shared/table/sandbox/SandboxCard";
import { editRefusal } from "../../rules/edit";
import { figureOf, isStanding } from "../../rules/figures";
import type { Grid } from "../../rules/game";
import { EDIT_TERMS, figureName } from "../../words/names";
import { useSession } from "../context";
import { squareAt, tokenOf } from "../marks/tokens";
import { keyboardStopsFor } from "./keyboard-stops";

const EDITOR: Editor<Grid> = {
  noun: "figure",
  terms: EDIT_TERMS,
  diceOrder: "The next rolls show these faces, in order. An attack takes two, the attacker's first.",
  refusal: editRefusal,
  units: (view) =>
    view.figures.map((figure) => ({
      ...figure,
      name: figureName(figure),
      health: figure.life,
      most: figure.fullLife,
      token: isStanding(figure) ? tokenOf(view, figure) : null,
    })),
  purses: ({ points }) => points,
  landing(view, id, point) {
    const [figure, at] = [figureOf(view, id), squareAt(point)];
    return { at, token: tokenOf(view, { ...figure, at, life: figure.life || figure.fullLife }) };
  },
  guide: keyboardStopsFor,
};

export function GridSandbox(): ReactNode {
  return <SandboxCard session={useSession()} editor={EDITOR} />;
}
