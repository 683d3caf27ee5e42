import { count, list } from "../../base/words/numbers";
import type { Phrase } from "../../base/words/phrase";
import type { Obstacle } from "../rules/refusal";
import { hiddenBy, inTheWay, sightOf, type Sight } from "../rules/sight";
import type { Standing, State } from "../rules/state";
import type { Threat } from "../rules/threat";
import { attackVerb, needsLabel } from "./attack";
import { named, obstacleName } from "./names";

interface Sighting {
  readonly sight: Sight;
  readonly obstacles: readonly Obstacle[];
  readonly words: string;
}

export function obstaclesNamed(state: State, obstacles: readonly Obstacle[]): string {
  return list([...new Set(obstacles.map((each) => obstacleName(state, each)))]) || "solid terrain";
}

/** "Clear sight", "Cover from the wood" or "Hidden by the building". */
export function sighting(state: State, viewer: Standing, target: Standing): Sighting {
  const sight = sightOf(state, viewer, target);
  if (sight === "clear") return { sight, obstacles: [], words: "Clear sight" };
  const obstacles = (sight === "hidden" ? hiddenBy : inTheWay)(state, viewer, target);
  const words = `${sight === "hidden" ? "Hidden by" : "Cover from"} ${obstaclesNamed(state, obstacles)}`;
  return { sight, obstacles, words };
}

const MAX_LINES = 3;

export function threatInWords(state: State, { attacks, reaches, shots }: Threat): Phrase[] {
  const fromHere = attacks.map((attack): Phrase => [
    `${attackVerb(attack)} `,
    named(state, attack.target),
    ` on ${needsLabel(attack.needs)} from here`,
  ]);
  const moving = (deed: string, targets: Threat["reaches"]): Phrase[] =>
    targets.map(({ target, actions }) => [
      `${deed} `,
      named(state, target),
      ` with ${count(actions, "action")}`,
    ]);
  const lines = [fromHere, moving("Move and shoot", shots), moving("Reach and strike", reaches)].flatMap(
    (all) =>
      all.length > MAX_LINES
        ? [...all.slice(0, MAX_LINES - 1), [`and ${all.length - MAX_LINES + 1} more`]]
        : all,
  );
  return lines.length > 0 ? lines : [["Attack nobody from here, and reach nobody"]];
}
