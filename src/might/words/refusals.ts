import { explainEdit } from "../../base/words/edit";
import { count, inches, list, listed } from "../../base/words/numbers";
import { phrase, saying, together, type Accent, type Saying } from "../../base/words/phrase";
import { sideNamed } from "../../base/words/sides";
import type { Ability } from "../rules/classes";
import { fighterOf } from "../rules/fighters";
import { LANDING_DEPTH } from "../rules/mission-picks";
import type { Refusal } from "../rules/refusal";
import { SHRINE_SPACING } from "../rules/shrines";
import type { State, Step } from "../rules/state";
import { classRule, ruleInForce } from "./citing";
import { classesWith, profileName } from "./classes";
import { named, obstacleName, obstacleNamed, pieceName, shrinesNamed } from "./names";
import { setupSayings } from "./set-up-refusals";

export { explainSetup } from "./set-up-refusals";

const NOT_NOW: Readonly<Record<Exclude<Step["kind"], "roll-off-due">, Saying>> = {
  "roll-off": saying("M13", "Settle the roll-off first: spend Fate, or accept it."),
  shrine: saying("M8", "Place the shrines first."),
  edge: saying("M9", "Pick an edge first."),
  missions: saying("S1", "Pick the missions first."),
  mark: saying("S10", "Choose which leaders to mark first."),
  loot: saying("S12", "Choose which shrines to loot first."),
  deploy: saying("M9", "Finish deploying first."),
  activate: saying("M16", "Activate a fighter first."),
  act: saying("M17", "A fighter is still active. Use its actions, or end its activation."),
  "attack-roll": saying("M12", "Settle the attack first: spend Fate, or accept the roll."),
  over: saying("M34", "The game is over."),
};

function onlyThoseWith(ability: Ability, { options }: State): string {
  const classes = classesWith(ability, options);
  return classes ? `Only ${classes}` : "Under these rules, no class";
}

/** Why a command was refused, with the facts and the rule. */
export function explain(refusal: Refusal, state: State): Saying {
  const who = (id: string): Accent => named(state, id);
  switch (refusal.code) {
    case "bad-option":
    case "bad-warband":
    case "no-trait":
    case "too-large-to-deploy":
    case "bad-terrain":
      return together(setupSayings(refusal, state));
    case "not-begun":
    case "already-ready":
    case "bad-amount":
      return explainEdit(refusal, who);
    case "not-now":
      if (refusal.step === "roll-off-due") return saying(state.round === 0 ? "M8" : "M16", "Roll off first.");
      return NOT_NOW[refusal.step];
    case "no-such-fighter":
      return saying(null, phrase`There is no fighter “${refusal.fighter}” in this game.`);
    case "not-your-fighter":
      return saying(
        state.round === 0 ? "M9" : "M16",
        phrase`The turn is with ${sideNamed(state, refusal.side)}, and ${who(refusal.fighter)} is on the other side.`,
      );
    case "killed":
      return saying("M32", phrase`${who(refusal.fighter)} has been killed.`);

    case "off-board":
      return state.step.kind === "shrine"
        ? saying("M8", "A shrine must stand on the board.")
        : saying("M19", "The whole base must stay on the board.");
    case "shrine-too-close":
      return saying(
        "M8",
        phrase`That is ${inches(refusal.distance)} from shrine ${refusal.shrine}. Shrines must be more than ${SHRINE_SPACING}″ apart.`,
      );
    case "shrine-in-terrain":
      return saying(
        "M8",
        phrase`A shrine can't stand in the ${pieceName(refusal.piece)}, which is impassable.`,
      );
    case "twin-refused":
      return saying(
        "H7",
        phrase`Its twin, opposite through the centre, has no room. ${explain(refusal.refusal, state).phrase}`,
      );
    case "no-such-edge":
      return saying("M9", "Pick the north, east, south or west edge.");
    case "outside-zone":
      return saying(
        ruleInForce("M9", state.options, "deployDepth"),
        phrase`${who(refusal.fighter)} must stand wholly on the board and within ${state.options.deployDepth}″ of the ${refusal.edge} edge.`,
      );
    case "overlaps":
      return saying(
        state.round === 0 ? "M9" : "M19",
        phrase`${who(refusal.fighter)} would overlap ${obstacleNamed(state, refusal.obstacle)}.`,
      );
    case "not-deployed":
      return saying("M9", phrase`${listed(refusal.fighters.map(who))} must still be deployed.`);
    case "no-distance":
      return saying("M18", "The fighter is already there.");
    case "path-blocked":
      return saying("M19", phrase`The way is blocked by ${obstacleNamed(state, refusal.obstacle)}.`);
    case "too-far":
      return saying(
        "M18",
        phrase`That move costs ${inches(refusal.inches)} and needs ${count(refusal.needed, "action")}, with ${refusal.left === 0 ? "none" : `only ${refusal.left}`} left.`,
      );
    case "moved-after-attack":
      return saying("M17", "In this game a fighter can't move after attacking.");

    case "already-activated":
      return saying("M16", phrase`${who(refusal.fighter)} has already activated this round.`);
    case "no-actions":
      return saying("M17", "The fighter has no actions left.");
    case "cannot-defend":
      return saying(
        classRule("M33", fighterOf(state, refusal.fighter), "defends"),
        phrase`${who(refusal.fighter)} can't defend. ${onlyThoseWith("defends", state)} can.`,
      );
    case "both-sides-stand":
      return saying("M16", "Both sides still have fighters, so the rounds must be played.");

    case "not-an-enemy":
      return saying("M23", phrase`${who(refusal.fighter)} is not an enemy.`);
    case "one-target":
      return saying(
        classRule("M25", fighterOf(state, refusal.fighter), "severalTargets"),
        phrase`${who(refusal.fighter)} has already attacked. ${onlyThoseWith("severalTargets", state)} can attack a second enemy.`,
      );
    case "already-attacked":
      return saying("M25", phrase`${who(refusal.target)} has already been attacked in this activation.`);
    case "hidden": {
      const obstacles = new Set(refusal.obstacles.map((obstacle) => obstacleName(state, obstacle)));
      return saying(
        "M21",
        phrase`${who(refusal.target)} is hidden behind ${list([...obstacles]) || "solid terrain"}.`,
      );
    }
    case "cannot-shoot":
      return saying(
        classRule("M24", fighterOf(state, refusal.fighter), "shoots"),
        phrase`${who(refusal.fighter)} can't shoot, since no ${profileName(fighterOf(state, refusal.fighter).profile)} can. It must move into contact, ${inches(refusal.distance)} away.`,
      );
    case "not-closest":
      return saying(
        "M23",
        phrase`${who(refusal.closer)} is closer than ${who(refusal.target)}. The target must be the closest visible enemy.`,
      );
    case "out-of-range": {
      const [rule, shots] =
        refusal.range === state.options.range ? ["M24", "shots in this game"] : ["H1", "this class's shots"];
      return saying(
        rule,
        phrase`${who(refusal.target)} is ${inches(refusal.distance)} away, and ${shots} reach ${refusal.range}″.`,
      );
    }
    case "bad-dice":
      return saying(
        "M25",
        phrase`Each die costs an action, so roll ${refusal.left === 1 ? "1 die" : `from 1 to ${refusal.left} dice`}, not ${refusal.dice}.`,
      );

    case "bad-missions": {
      const { least, most } = refusal;
      return saying(
        "S1",
        phrase`Pick ${least === most ? most : `from ${least} to ${most}`} missions, all different.`,
      );
    }
    case "bad-landing-marker":
      return saying(
        "S14",
        phrase`Claim LZ needs a shrine at least ${LANDING_DEPTH}″ from your own edge: shrine ${list(refusal.markers, "or")}.`,
      );
    case "bad-marks":
      return saying(
        "S10",
        phrase`Only enemy leaders on the board can be marked, once each: ${listed(refusal.allowed.map(who))}.`,
      );
    case "bad-loot":
      return saying(
        "S12",
        phrase`Only what you have controlled two rounds running can be looted: ${shrinesNamed(refusal.allowed)}.`,
      );

    case "no-fate":
      return saying("M11", phrase`There is no Fate left for ${sideNamed(state, refusal.side)} to spend.`);
    case "fate-in-set-up":
      return saying("M8", "Fate can't be spent during set-up.");
    case "no-such-die":
      return saying("M11", "That die is not part of this roll.");
    case "not-your-choice":
      return saying(
        "M13",
        phrase`Only ${sideNamed(state, refusal.chooser)} may spend Fate on the roll-off now.`,
      );
    case "action-die-used":
      return saying("M12", "Fate can change the action die only before the first action.");
    case "already-rerolled":
      return saying("M11", "That die has been rerolled, and a die can be rerolled only once.");
    case "natural-one":
      return saying("M12", "A natural 1 always misses, so raising it would waste the Fate.");
  }
}
