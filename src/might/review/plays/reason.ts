import type { Contrast } from "../../../base/review/coach";
import type { Phrase } from "../../../base/words/phrase";
import { reasonFrom, tensed, type Ground, type Tense } from "../../../base/words/review/reason";
import type { Might } from "../../rules/game";
import { rehearse } from "./rehearsal";
import { actingGrounds, orderGrounds } from "./acting";
import { attackRollGrounds, rollOffGrounds } from "./fate";
import { deploymentGrounds, edgeGrounds, shrineGrounds } from "./set-up";

function groundsFor(contrast: Contrast<Might>, tense: Tense): (Ground | null)[] {
  const { view, side } = contrast;
  const { step } = view;
  const [played, better] = [rehearse(view, contrast.played), rehearse(view, contrast.better)];
  const t = tensed(tense);
  switch (step.kind) {
    case "act":
      return actingGrounds({ view, played, better, t });
    case "activate":
      return orderGrounds({ view, played, better, t });
    case "attack-roll":
      return attackRollGrounds(view, step, played, better, t);
    case "roll-off":
      return rollOffGrounds(view, step, played, better, t);
    case "shrine":
      return shrineGrounds(view, side, played.table, better.table, t);
    case "deploy":
      return deploymentGrounds(side, played, better, t);
    case "edge": {
      const [theirs, ours] = [played.table.edges?.[side], better.table.edges?.[side]];
      return theirs && ours ? edgeGrounds(view, side, theirs, ours, t) : [];
    }
    default:
      return [];
  }
}

export function reasonFor(contrast: Contrast<Might>, tense: Tense): Phrase {
  return reasonFrom(groundsFor(contrast, tense));
}
