// What a change to the rules does, where no chart of an attack can show it.
import { meanBy } from "es-toolkit";
import { FACES } from "../../base/core/dice";
import { count } from "../../base/words/numbers";
import { versionFor } from "../content/club";
import { WARBANDS } from "../content/warbands";
import { BOARD_SIZE } from "../rules/board";
import { profileOf, type ClassName, type Profile } from "../rules/classes";
import type { Question } from "../rules/odds-question";
import { fateHandicap, pointsFor, startingFateFor, shareOf, type Options } from "../rules/options";
import { rangeOf } from "../rules/targets";
import { standardRates } from "../rules/victory";
import { basicNeeded, costOf, pointsOf, warbandProblems, type Warband } from "../rules/warband";
import { className, classesWith } from "./classes";

/** Both sides of a comparison take the same lists, or it would show the change of version too. */
function readyUnder(options: Options): Warband[] {
  return WARBANDS.map(({ warband }) => versionFor(warband, options));
}

function span(values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? String(least) : `${least} to ${most}`;
}

/** "12 (was 6)", or the figure alone if it stays. */
function changed<T>(was: T, now: T, figure: (of: T) => string | number): string {
  return figure(was) === figure(now) ? `${figure(now)}` : `${figure(now)} (was ${figure(was)})`;
}

function legalWarbands(was: Options, now: Options, limit = ({ points }: Options): number => points): string {
  const legal = (options: Options): number =>
    readyUnder(now).filter((warband) => warbandProblems(warband, options, limit(options)).length === 0)
      .length;
  const waived = now.waiveLimits ? " With the limits waived, any may play." : "";
  return `Ready warbands within the limits: ${changed(was, now, (each) => `${legal(each)} of ${WARBANDS.length}`)}.${waived}`;
}

function warbandCosts(was: Options, now: Options): string {
  const costs = (options: Options): string =>
    `${span(readyUnder(now).map((each) => pointsOf(each, options)))} points`;
  return `The ready warbands cost ${changed(was, now, costs)}.`;
}

function fateLead(options: Options): string {
  const lead = fateHandicap(options);
  return lead
    ? `The ${lead.side === "A" ? "first" : "second"} side starts ${lead.extra} Fate ahead.`
    : `Each side starts with ${startingFateFor(options, "A")} Fate, worth ${startingFateFor(options, "A") * standardRates(options).fate} VP if it is kept.`;
}

function worthOfKill(options: Options): string {
  const { fate, kill } = standardRates(options);
  if (fate === 0)
    return kill === 0
      ? "Neither Fate kept nor a kill scores in itself."
      : "Fate kept scores nothing, so it may as well be spent.";
  return `A kill scores as much as ${Number((kill / fate).toPrecision(2))} Fate kept.`;
}

function shrinesPlaced({ shrineCount, mirroredShrines }: Options): string {
  const turns = (shrineCount - 1) / (mirroredShrines ? 2 : 1);
  const how = mirroredShrines ? `${count(turns, "pair")} of shrines` : count(turns, "shrine");
  return `The players place ${how} in turn, if the room lasts, so a side can earn up to ${shrineCount} Fate a round.`;
}

function stripsApart({ deployDepth }: Options): string {
  return `${Number((BOARD_SIZE - 2 * deployDepth).toFixed(2))}″`;
}

/** For an option that bears on attacks, when none that was tried shows a difference. */
function noExample(option: keyof Options, now: Options): string {
  if (option.startsWith("critical") && !now.criticals)
    return "This does nothing while critical hits are off.";
  const ability = NEEDED[option];
  return ability && classesWith(ability, now) === ""
    ? "This does nothing, since no class has the ability that it needs."
    : "With the other rules as they are, the usual attacks have the same odds as before.";
}

const NEEDED: Partial<Record<keyof Options, "charges" | "fury" | "closeShot" | "shoots">> = {
  chargeBonus: "charges",
  fury: "fury",
  furyBonus: "fury",
  closeShotBonus: "closeShot",
  closeShotRange: "closeShot",
  coverPenalty: "shoots",
};

/** `was` and `now` differ by this option alone. */
export function optionEffect(option: keyof Options, was: Options, now: Options): string {
  const withMissions = (line: string): string =>
    now.missions === "none" ? "This does nothing without missions." : line;
  switch (option) {
    case "surcharge":
      return `${warbandCosts(was, now)} ${legalWarbands(was, now)}`;
    case "points":
    case "maxFighters":
    case "maxRare":
    case "waiveLimits":
      return legalWarbands(was, now);
    case "minBasicPercent": {
      const eight = {
        name: "",
        fighters: Array.from({ length: 8 }, () => ({ name: "", class: "", might: 1 })),
      };
      return `Of eight fighters, ${changed(was, now, (each) => basicNeeded(eight, each))} must be Basic. ${legalWarbands(was, now)}`;
    }
    case "pointsA":
    case "pointsB":
      return legalWarbands(was, now, (each) => pointsFor(each, option === "pointsA" ? "A" : "B"));
    case "startingFate":
    case "startingFateA":
    case "startingFateB":
      return fateLead(now);
    case "rounds":
      return `Each fighter acts up to ${changed(was, now, ({ rounds }) => count(rounds, "time"))}.`;
    case "moveAfterAttack":
      return now.moveAfterAttack
        ? "A fighter can attack and then fall back."
        : "A fighter that attacks stays where it attacked from.";
    case "range":
      return `A shot reaches ${changed(was, now, ({ range }) => (range === null ? "any distance" : `at most ${range}″`))}, and the deployment strips are ${stripsApart(now)} apart.`;
    case "traits":
      return now.traits ? "A warband without a trait can’t play." : "The warbands’ traits are ignored.";
    case "killVp":
    case "fateVp":
      return worthOfKill(now);
    case "standardVp":
      return withMissions(worthOfKill(now));
    case "missions":
      return now.missions === "none"
        ? "Fate and kills decide the game."
        : `Missions decide the game${now.standardVp ? ", with Fate and kills" : ""}.`;
    case "share":
      return withMissions(
        `Where a mission counts points of fighters, ${changed(was, now, shareOf)} make 1 VP.`,
      );
    case "landingRadius":
      return withMissions(
        `A landing zone is ${changed(was, now, (each) => `${2 * each.landingRadius}″`)} across.`,
      );
    case "shrineReach":
      return `A shrine pays within a circle ${changed(was, now, (each) => `${2 * each.shrineReach}″`)} across.`;
    case "shrineCount":
    case "mirroredShrines":
      return shrinesPlaced(now);
    case "edgePick":
      return `Whoever places the last shrine deploys ${now.edgePick === "lastShrine" ? "first, on the edge that they pick" : "second, and doesn’t pick the edge"}.`;
    case "deployDepth":
      return `The deployment strips are ${changed(was, now, stripsApart)} apart.`;
    default:
      return noExample(option, now);
  }
}

const SAMPLE_MIGHT = 10;

/** What a class's changes do outside its odds. A new class is set beside `like`. Empty if there is nothing to add. */
export function classEffect(id: ClassName, like: ClassName, was: Options, now: Options): string {
  const [old, profile] = [profileOf(was, like), profileOf(now, id)];
  if (!old || !profile) return "A warband with such a fighter can’t play by these rules.";
  const fact = (figure: (of: Profile, id: ClassName, options: Options) => string, lead: string): string[] => {
    const [then, since] = [figure(old, like, was), figure(profile, id, now)];
    return then === since
      ? []
      : [`${lead} ${since} (${like === id ? "was" : `${className(like, was)}:`} ${then}).`];
  };
  const facts = [
    ...fact(
      (_, each, options) => count(costOf({ name: "", class: each, might: SAMPLE_MIGHT }, options), "point"),
      `At Might ${SAMPLE_MIGHT} it costs`,
    ),
    ...fact(
      ({ speed, extraActions }) =>
        `${Number((speed * meanBy(FACES, (face) => face + extraActions)).toFixed(1))}″`,
      "An average roll moves it",
    ),
    ...fact((each, _, options) => {
      const range = rangeOf(each, options);
      return each.shoots ? (range === null ? "any distance" : `up to ${range}″`) : "nothing";
    }, "It shoots"),
    ...(like === id ? fact(({ base }) => `${base}″`, "The narrowest gap that it can pass is") : []),
  ];
  const limits = like === id && (old.rarity !== profile.rarity || old.surcharge !== profile.surcharge);
  return [...facts, ...(limits ? [legalWarbands(was, now)] : [])].join(" ");
}

export const SAME_ODDS = "One against one, the usual attacks have the same odds.";

/** "Warrior (Might 6) charges Soldier (Might 6)". */
export function exampleInWords(
  { fighters, approach, distance, cover, defending }: Question,
  options: Options,
): string {
  const [A, B] = [fighters.A, fighters.B].map(
    (each) => `${className(each.class, options)} (Might ${each.might})`,
  );
  const charges = profileOf(options, fighters.A.class)?.charges === true;
  const target = `${B ?? ""}${defending ? ", which defends if it can" : ""}`;
  const deed = {
    closing: `${charges ? "charges" : "moves in on"} ${target} from one action away`,
    engaged: `strikes ${target}`,
    shooting: `shoots ${target}${cover ? " in cover" : ""} from ${distance}″`,
  }[approach];
  return `${A ?? ""} ${deed}`;
}

/** The average number of attacks that a kill takes. */
export function attacksInWords(attacks: number): string {
  if (attacks === Infinity) return "never";
  return attacks > 1000 ? "over 1,000" : attacks.toFixed(1);
}
