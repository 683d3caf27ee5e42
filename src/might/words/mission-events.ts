import { count, list, listed, signed } from "../../base/words/numbers";
import { phrase, saying, type Saying } from "../../base/words/phrase";
import { sideNamed } from "../../base/words/sides";
import type { MissionPick } from "../missions/mission";
import type { EventOf } from "../rules/event";
import type { State } from "../rules/state";
import { MISSION_RULES, MISSION_TITLES } from "./mission-names";
import { reasonInWords } from "./mission-scoring";
import { named, shrinesNamed } from "./names";

type MissionEvent = EventOf<
  "missions-picked" | "mission-revealed" | "mission-scored" | "counters-changed" | "marked" | "looted"
>;

export function narrateMission(event: MissionEvent, state: State): Saying {
  const side = sideNamed(state, "side" in event ? event.side : event.attacker);
  switch (event.kind) {
    case "missions-picked":
      return saying(
        "S1",
        event.picks
          ? phrase`${side} will play ${list(event.picks.map(pickInWords))}.`
          : phrase`Secret missions are chosen for ${side}.`,
      );
    case "mission-revealed":
      return saying(
        MISSION_RULES[event.name],
        phrase`${{ text: "Revealed:", tone: "strong" }} ${MISSION_TITLES[event.name]}, a mission of ${side}.`,
      );
    case "mission-scored": {
      const { name, scoring } = event;
      return saying(
        MISSION_RULES[name],
        phrase`${MISSION_TITLES[name]} (${side}): ${signed(scoring.vp)} VP for ${sideNamed(state, scoring.side)}. ${reasonInWords(scoring, state)}.`,
      );
    }
    case "counters-changed": {
      const { counters, stripped } = event;
      const shrines = [...new Set(counters)].sort((one, other) => one - other);
      const where = shrines.length > 0 ? ` on ${shrinesNamed(shrines)}` : "";
      return saying(
        "S15",
        phrase`Sabotage (${side}): ${count(counters.length, "counter")}${where}; ${stripped || "none"} stripped so far.`,
      );
    }
    case "marked": {
      const marks = listed(event.fighters.map((id) => named(state, id)));
      return saying("S10", phrase`Marked by ${side}: ${marks.length > 0 ? marks : "nobody"}.`);
    }
    case "looted":
      return saying(
        "S12",
        event.markers.length > 0
          ? phrase`Looted by ${side}, and gone for good: ${shrinesNamed(event.markers)}.`
          : phrase`Nothing is looted by ${side}.`,
      );
  }
}

function pickInWords({ name, marker }: MissionPick, index: number): string {
  const where = name === "claim-lz" && marker ? ` at shrine ${marker}` : "";
  return `${MISSION_TITLES[name]}${where}${index === 0 ? " (primary)" : ""}`;
}
