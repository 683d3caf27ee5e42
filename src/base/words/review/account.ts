// The paragraph on why a game went as it did. A side's name may be singular or plural, so no verb agrees with it.
import { bestOf } from "../../core/bot";
import { opponent, type Side } from "../../core/side";
import { list, percent } from "../numbers";
import { capital, phrase, type Phrase } from "../phrase";
import { sideNamed, type Sides } from "../sides";
import { sentences } from "./reason";

type Cause = "matchUp" | "setUp" | "dice" | "play" | "unexplained" | "other";
type Shares = Record<Cause, number>;

export interface Facts {
  readonly sides: Sides;
  /** In side A's win chance. */
  readonly causes: Readonly<Shares>;
  /** How much more side B's decisions gave away in the battle than side A's. */
  readonly faults: number;
  readonly winner: Side | "draw" | null;
  readonly begun: boolean;
  /** It opened in the middle of a battle. */
  readonly prepared: boolean;
  /** Side A's chance when somebody conceded. */
  readonly concededAt: number | null;
  readonly secrets: boolean;
}

const CAUSES: readonly Cause[] = ["matchUp", "setUp", "dice", "play", "other", "unexplained"];

/** In wins in 100. Less than this is too little to name as the cause. */
const TELLING = 8;

/** Whole numbers that keep the total. */
function inWins(causes: Readonly<Shares>, sign: number): Shares {
  const wins = { ...causes };
  for (const cause of CAUSES) wins[cause] = Math.round(sign * causes[cause] * 100);
  const total = Math.round(sign * 100 * CAUSES.reduce((sum, cause) => sum + causes[cause], 0));
  const largest = bestOf(CAUSES.slice(1), (cause) => Math.abs(causes[cause])) ?? "unexplained";
  wins[largest] += total - CAUSES.reduce((sum, cause) => sum + wins[cause], 0);
  return wins;
}

function nameOf(cause: Exclude<Cause, "unexplained">, { prepared }: Facts): string {
  if (cause === "matchUp") return prepared ? "the opening position" : "the match-up";
  return { setUp: "the set-up", dice: "the dice", play: "the play", other: "edits in the sandbox" }[cause];
}

function headline(facts: Facts, side: Side, wins: Shares): Phrase {
  const { sides, winner } = facts;
  const who = sideNamed(sides, side);
  const lead = CAUSES.reduce((sum, cause) => sum + wins[cause], 0);
  if (winner === "draw") return ["It ended level."];
  if (lead < TELLING) return [winner ? "The game was not yet lost." : "The game is still open."];
  const [first, second] = CAUSES.filter((cause) => cause !== "unexplained")
    .filter((cause) => wins[cause] >= TELLING)
    .sort((one, other) => wins[other] - wins[one]);
  if (!first || wins[first] < wins.unexplained * 0.8)
    return phrase`No one thing ${winner ? "won it for" : "explains the lead of"} ${who}.`;
  const named = [first, ...(second && wins[second] >= wins[first] * 0.7 ? [second] : [])];
  const what = capital(list(named.map((cause) => nameOf(cause, facts))));
  return winner ? phrase`${what} won it for ${who}.` : phrase`${what} put ${who} ahead.`;
}

function effect(name: string, wins: number): string {
  if (wins === 0) return `${name} changed nothing`;
  return `${name} ${wins > 0 ? "added" : "took away"} ${Math.abs(wins)}`;
}

function noPlay({ sides, faults }: Facts): Phrase {
  const worse = sideNamed(sides, faults > 0 ? "B" : "A");
  return Math.abs(faults) * 100 < TELLING
    ? ["Neither side played much better."]
    : phrase`The mistakes of ${worse} were the costlier, but did not show in the chances.`;
}

/** So much left over is more than the judge's usual second thoughts. */
const MISJUDGED = 25;

function rest(wins: number): Phrase {
  if (wins === 0) return [];
  const doubt = Math.abs(wins) >= MISJUDGED ? ", so it may have misjudged this game" : "";
  return [
    `Another ${Math.abs(wins)} ${wins > 0 ? "came" : "went"} in ways that the coach can't put down to a roll or a mistake${doubt}.`,
  ];
}

export function accountInWords(facts: Facts): Phrase {
  const { sides, winner, concededAt, prepared } = facts;
  // What a concession gives away is told apart from what the play had come to.
  const conceded = concededAt === null ? 0 : Number(winner === "A") - concededAt;
  const causes = { ...facts.causes, other: facts.causes.other - conceded };
  const leader = CAUSES.reduce((sum, cause) => sum + causes[cause], 0) < 0 ? "B" : "A";
  const side = winner === "A" || winner === "B" ? winner : leader;
  const wins = inWins(causes, side === "A" ? 1 : -1);
  const who = sideNamed(sides, side);
  const start = phrase`Between equal players, ${nameOf("matchUp", facts)} gives ${who} about ${50 + wins.matchUp} wins in 100.`;
  const concession =
    concededAt === null
      ? []
      : phrase`${sideNamed(sides, opponent(side))} conceded with a chance of ${percent(side === "B" ? concededAt : 1 - concededAt)}.`;
  if (!facts.begun)
    return sentences([[`The battle ${winner ? "never began" : "has not begun"}.`], start, concession]);

  const told = (["setUp", "dice", "play", "other"] as const).filter((cause) =>
    cause === "setUp" ? !prepared : cause === "dice" || wins[cause] !== 0,
  );
  const effects = capital(list(told.map((cause) => effect(nameOf(cause, facts), wins[cause]))));
  return sentences([
    headline(facts, side, wins),
    start,
    [`${effects}.`],
    wins.play === 0 ? noPlay(facts) : [],
    rest(wins.unexplained),
    concession,
    facts.secrets ? ["This leaves out the missions that are still secret."] : [],
  ]);
}
