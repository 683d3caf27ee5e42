// Why another play was better. Every figure is the engine's.
import { sumBy } from "es-toolkit";
import { bestOf } from "../../base/core/bot";
import type { Side } from "../../base/core/side";
import type { Contrast } from "../../base/review/coach";
import { count, percent } from "../../base/words/numbers";
import { phrase, type Phrase } from "../../base/words/phrase";
import { reasonFrom, tensed, type Ground, type Tense, type Tensed } from "../../base/words/review/reason";
import { oddsOf } from "../rules/attack";
import { figureOf, isStanding, standing } from "../rules/figures";
import type { Grid } from "../rules/game";
import { canEnter, indexOf, stepsAway } from "../rules/map";
import { around, type Square } from "../rules/square";
import { dangersTo } from "../rules/threat";
import { earnsPoint } from "../rules/turns";
import type { Attack, Standing, State } from "../rules/types";
import { named } from "../words/names";
import { rehearse, type Rehearsal } from "./rehearsal";

interface Pair {
  readonly view: State;
  readonly side: Side;
  readonly played: Rehearsal;
  readonly better: Rehearsal;
  readonly t: Tensed;
}

interface Prospect {
  readonly attack: Attack;
  readonly slay: number;
  readonly wound: number;
  /** Roughly, in points. It only decides what is worth saying. */
  readonly weight: number;
}

/** A kill less likely than this is not what an attack is for. */
const LIKELY_KILL = 0.2;

/** An attack on a figure that is scoring weighs so many times as much. */
const SCORING_TARGET = 2.5;

function prospectOf(attack: Attack): Prospect {
  const odds = oddsOf(attack);
  const chanceOf = (least: number): number =>
    sumBy(odds, ({ damage, chance }) => (damage >= least ? chance : 0));
  const slay = chanceOf(attack.targetLife);
  const wear = sumBy(odds, ({ damage, chance }) => (chance * damage) / attack.targetLife);
  return { attack, slay, wound: chanceOf(1), weight: slay + wear };
}

function aimOf({ slay }: Prospect): "slay" | "wound" {
  return slay >= LIKELY_KILL ? "slay" : "wound";
}

function oddsInWords(prospect: Prospect): string {
  const aim = aimOf(prospect);
  return `${percent(prospect[aim])} to ${aim}`;
}

function attackGround({ view, played, better, t }: Pair): Ground | null {
  if (!better.attack) return null;
  const [ours, theirs] = [prospectOf(better.attack), played.attack && prospectOf(played.attack)];
  const { attacker, target, targetLife } = ours.attack;
  const instead = theirs ? phrase`, against ${oddsInWords(theirs)} ${named(view, theirs.attack.target)}` : [];
  const isScoring = ({ attack }: Prospect): boolean => {
    const { at } = figureOf(view, attack.target);
    return at !== null && earnsPoint(view, at);
  };
  const weightOf = (prospect: Prospect): number =>
    prospect.weight * (isScoring(prospect) ? SCORING_TARGET : 1);
  const scoring = isScoring(ours) ? `${t("was", "is")} scoring, ` : "";
  return {
    weight: weightOf(ours) - (theirs ? weightOf(theirs) : 0),
    words: phrase`${named(view, target)} ${scoring}${t("had", "has")} life ${targetLife} and ${t("was", "is")} within reach of ${named(view, attacker)}: ${oddsInWords(ours)}${instead}.`,
  };
}

function scorersOn(table: State, side: Side): string[] {
  return standing(table, side)
    .filter(({ at }) => earnsPoint(table, at))
    .map(({ id }) => id);
}

function scoringGround({ view, side, played, better, t }: Pair): Ground | null {
  const [theirs, ours] = [scorersOn(played.table, side), scorersOn(better.table, side)];
  const missed = ours.find((id) => !theirs.includes(id));
  if (missed === undefined) return null;
  const who = named(view, missed);
  return {
    weight: 1.2 * (ours.length - theirs.length),
    words: scorersOn(view, side).includes(missed)
      ? phrase`${who} ${t("was", "is")} beside an objective, worth a point a turn, and the move ${t("left", "leaves")} it.`
      : phrase`${who} ${t("could", "can")} reach an objective, worth a point a turn.`,
  };
}

function worstDanger(table: State, id: string): Prospect | null {
  const figure = figureOf(table, id);
  const dangers = isStanding(figure) ? dangersTo(table, [figure]) : [];
  return (
    bestOf(
      dangers.map(({ attack }) => prospectOf(attack)),
      ({ weight }) => weight,
    ) ?? null
  );
}

/** To whichever figure the better play leaves safer: the one that was moved, or the one that should have been. */
function dangerGround({ view, played, better, t }: Pair, figure: Standing | null): Ground | null {
  const theirs =
    figure && (played.settled || figure.id !== played.figure?.id) && worstDanger(played.table, figure.id);
  if (!figure || !theirs) return null;
  const ours = worstDanger(better.table, figure.id);
  const aim = aimOf(theirs);
  if (ours && theirs[aim] - ours[aim] < 0.1) return null;
  const safer = ours
    ? `the worst ${t("was", "is")} ${percent(ours[aim])}`
    : `nobody ${t("could", "can")} attack it`;
  return {
    // The enemy may have better things to do.
    weight: 0.6 * (theirs.weight - (ours?.weight ?? 0)),
    words: phrase`Where ${named(view, figure.id)} ${t("was", "is")} left, ${named(view, theirs.attack.attacker)} ${t("had", "has")} ${oddsInWords(theirs)} it; after the better play ${safer}.`,
  };
}

function stepsToScore({ map }: State): (square: Square) => number {
  const steps = stepsAway(
    map,
    map.objectives.flatMap(around).filter((square) => canEnter(map, square)),
  );
  return (square) => steps[indexOf(map, square)] ?? Infinity;
}

function progressGround({ view, played, better, t }: Pair): Ground | null {
  const { figure } = better;
  const other = figure && figureOf(played.table, figure.id);
  if (!figure || !other?.at) return null;
  const stepsTo = stepsToScore(view);
  const saved = stepsTo(other.at) - stepsTo(figure.at);
  if (!Number.isFinite(saved) || stepsTo(figure.at) === 0) return null;
  return {
    weight: 0.1 * saved,
    words: phrase`After the better play, ${named(view, figure.id)} ${t("was", "is")} ${count(saved, "step")} nearer an objective.`,
  };
}

function deploymentGrounds({ view, side, played, better, t }: Pair): (Ground | null)[] {
  const stepsTo = stepsToScore(view);
  const movesFrom = (at: Square, { speed }: Standing): number => Math.ceil(stepsTo(at) / speed);
  const changes = standing(better.table, side).map((figure) => {
    const from = figureOf(played.table, figure.id).at ?? figure.at;
    const [theirs, ours] = [movesFrom(from, figure), movesFrom(figure.at, figure)];
    return { who: named(view, figure.id), figure, theirs, ours, east: figure.at.x - from.x };
  });
  const soonest = Math.max(1, Math.min(...changes.map(({ ours }) => ours)));
  const within = (of: "theirs" | "ours"): number => changes.filter((each) => each[of] <= soonest).length;
  const nearer = bestOf(
    changes.filter(({ theirs, ours }) => ours < theirs && Number.isFinite(theirs)),
    ({ figure, ours }) => figure.life / Math.max(1, ours),
  );
  const moved = bestOf(changes, ({ figure, east }) => figure.life * Math.abs(east));
  return [
    {
      weight: within("ours") - within("theirs"),
      words: [
        `The better deployment ${t("put", "puts")} ${count(within("ours"), "figure")} within ${count(soonest, "move")} of an objective, against ${within("theirs")}.`,
      ],
    },
    nearer
      ? {
          weight: 0.5,
          words: phrase`In the better deployment ${nearer.who} ${t("was", "is")} ${count(nearer.ours, "move")} from an objective, against ${nearer.theirs}.`,
        }
      : null,
    moved && moved.east !== 0
      ? {
          weight: 0.01,
          words: phrase`The greatest change ${t("was", "is")} to ${moved.who}, which ${t("stood", "stands")} ${count(Math.abs(moved.east), "square")} further ${moved.east > 0 ? "east" : "west"}.`,
        }
      : null,
  ];
}

export function reasonFor(contrast: Contrast<Grid>, tense: Tense): Phrase {
  const { view, side } = contrast;
  const [played, better] = [rehearse(view, contrast.played), rehearse(view, contrast.better)];
  const pair = { view, side, played, better, t: tensed(tense) };
  if (view.step.kind === "deploy") return reasonFrom(deploymentGrounds(pair));
  return reasonFrom([
    attackGround(pair),
    scoringGround(pair),
    dangerGround(pair, played.figure),
    better.figure?.id === played.figure?.id ? null : dangerGround(pair, better.figure),
    progressGround(pair),
  ]);
}
