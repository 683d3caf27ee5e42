// What the network is told. No feature names a class or a place, so that it carries over to any warband, ground and rules.
// After any change here, run `npm run train`.
import { sumBy } from "es-toolkit";
import { opponent, perSide, type PerSide, type Side } from "../../../base/core/side";
import { distance } from "../../../base/geometry/point";
import type { Shape } from "../../../base/learning/network";
import { positionFrom, type Position } from "../../../base/learning/position";
import { MISSION_NAMES } from "../../missions/mission";
import { fateForKill } from "../../rules/attack";
import { CENTRE, depthFrom } from "../../rules/board";
import { SMALL_BASE } from "../../rules/classes";
import { regenerated } from "../../rules/round";
import { shrineReachOf, shrinesOf, type Shrine } from "../../rules/shrines";
import type { State } from "../../rules/state";
import { defenceOf, rangeOf } from "../../rules/targets";
import { scoreOf, standardRates } from "../../rules/victory";
import { stakesFor, type Stakes } from "../scorer/stakes";
import { claimsOf, zoneStakes, type Claim, type Post } from "./claims";
import { pressuresIn, type Pressure } from "./pressure";

export const SHAPE: Shape = {
  whole: 30,
  sets: [
    [78, 48, 32],
    [27, 16, 16],
  ],
  units: 32,
  scale: 4,
};

/** So many of the last features of a side's whole are zero in a game without missions. */
export const MISSION_FEATURES = MISSION_NAMES.length + 3;

/** What all the features of one position share. */
interface Scene {
  readonly state: State;
  readonly stakes: Stakes;
  readonly shrines: readonly Shrine[];
  /** The rounds after this one, as far as more makes any difference. */
  readonly rounds: number;
  /** The VP of one shrine: in the next Fate phase, and in all the later ones. */
  readonly next: number;
  readonly rest: number;
  readonly mover: Side | null;
  readonly fighters: PerSide<readonly Pressure[]>;
  /** About how many ordinary attacks each side has still to make. */
  readonly fire: PerSide<number>;
  /** From 0 to 1, how much of each side the enemy's fire should wear away. */
  readonly worn: PerSide<number>;
}

const MOST_ROUNDS = 6;

/** House rules can make anything huge, and the network has seen nothing like that. */
const upTo = (most: number, value: number): number => Math.min(most, value);

/** Of a shooter's attacks, the share that a fighter gets to make if it must first close in. */
const MELEE_FIRE = 0.5;

/** From 0 to 1, how likely so much fire is to get through so much toughness. */
function doomOf(fire: number, toughness: number): number {
  return (fire * fire) / (fire * fire + 2 * toughness * toughness + 1e-9);
}

function fighterRow(
  { state, stakes, rounds, next, rest, mover, fighters, fire, worn }: Scene,
  each: Pressure,
  post: Post,
): number[] {
  const { fighter, stand, soon, later, aim, uses, toughness: tough } = each;
  const { profile, might, side } = fighter;
  const ready = Number(!fighter.activated && state.round > 0);
  const again = Number(rounds > 0);
  const life = upTo(4, each.life / 2);
  const { hit, wear } = aim;
  const kill = upTo(4, aim.kill / 2);
  // An enemy tends to finish the weak first.
  let ahead = tough;
  for (const friend of fighters[side])
    if (friend !== each) ahead += friend.toughness * (friend.toughness < tough ? 0.7 : 0.25);
  const doom = doomOf(fire[opponent(side)], ahead);
  const shelter = stand ? Math.max(0, 1 - stand.shelter / 6) : 0;
  const [landed, held, landing, holding] = zoneStakes(state, stakes, each);
  return [
    Number(profile.shoots),
    profile.shoots ? upTo(1, (rangeOf(profile, state.options) ?? 24) / 24) : 0,
    Number(profile.anyTarget),
    Number(profile.severalTargets),
    Number(profile.charges) / 2 + Number(profile.fury) / 2,
    Number(profile.defends),
    upTo(2, (profile.speed - 2) / 2),
    ((stand?.actions[0] ?? 1 + profile.extraActions) - 1) / 2,
    upTo(2, profile.armour / 2),
    again * upTo(2, (regenerated(fighter, might) - might) / 3),
    tough / 4,
    1 / tough,
    life / tough,
    life,
    2 * each.edge - 1,
    2 * each.against - 1,
    uses,
    ready,
    ready * Number(mover === fighter.side),
    Number(fighter.defending),
    rounds / 3,
    1 - again,
    Number(fighter.at === null),
    fighter.at ? upTo(2, each.nearest / 10) : 0,
    Number(each.engaged),
    upTo(2, each.seenBy / 5),
    fighter.at ? distance(fighter.at, CENTRE) / 12 : 0,
    ready * hit,
    ready * kill,
    ready * wear,
    ready * upTo(2, aim.second),
    again * hit,
    again * kill,
    again * wear,
    aim.melee,
    aim.early,
    upTo(3, soon.hit),
    upTo(2, soon.wear),
    life * (1 - soon.lives),
    upTo(3, soon.spare / 2),
    life * upTo(1, soon.spareKill / 2),
    again * upTo(3, later.hit),
    again * upTo(2, later.wear),
    again * life * (1 - later.lives),
    again * upTo(3, later.spare / 2),
    again * life * upTo(1, later.spareKill / 2),
    uses * Number(profile.shoots),
    (again * Number(!profile.shoots && fighter.at !== null) * upTo(20, each.nearest)) / 10,
    ready * aim.disarms,
    again * aim.disarms,
    uses * upTo(1, soon.wear),
    again * uses * upTo(1, later.wear),
    ready * upTo(2, aim.promise) * upTo(1, soon.hit),
    life * upTo(1, (soon.wear + again * later.wear + (again * soon.spare) / (4 * tough)) / 2),
    life * doom,
    uses * (1 - doom),
    uses * (1 - worn[opponent(side)]),
    worn[side],
    life * doom * Number(stand !== null && each.seenBy === 0),
    life * doom * shelter,
    shelter,
    ready * upTo(3, aim.promise),
    ready * Number(mover === side) * life * (1 - soon.lives),
    ready * upTo(2, aim.promise) * (1 - soon.lives),
    next * post.alone * (1 - soon.lives),
    rest * post.share * doom,
    next * ready * post.other,
    next * ready * post.errand * Number(post.alone === 0),
    next * post.alone,
    next * post.share,
    (rest * post.share) / 2,
    next * ready * post.errand,
    (rest * post.errand) / 2,
    upTo(2, rest) * (1 - post.actions / 12),
    upTo(4, (landed * (1 + rounds / 2)) / 2),
    upTo(4, held / (1 + rounds)),
    upTo(4, (landing * (ready + rounds)) / 4),
    upTo(4, (holding * upTo(1, ready + rounds)) / (1 + rounds)),
  ];
}

function shrineRow(scene: Scene, side: Side, { at }: Shrine, ours: Claim, theirs: Claim): number[] {
  const { state, stakes, shrines, rounds, next, rest } = scene;
  const reach = shrineReachOf(state, side) + SMALL_BASE;
  const held = Number(ours.holders.length > 0);
  const kept = 1 - ours.holders.reduce((lost, { soon }) => lost * (1 - soon.lives), 1);
  const tough = ours.holders.reduce((sum, { toughness }) => sum + toughness, 0);
  const control = upTo(3, stakes.control[side] / 2);
  const leads = Number(ours.might > theirs.might);
  const edge = state.edges?.[side];
  const beyond = edge ? depthFrom(edge, at) - state.options.deployDepth - reach + SMALL_BASE : 12;
  const setUp = Number(state.round === 0 && edge !== undefined);
  const partners = shrines.filter((other) => other.at !== at && distance(other.at, at) < 2 * reach).length;
  const ever = upTo(1, next);
  return [
    next * held,
    next * kept,
    (rest * held) / 2,
    (rest * upTo(1, tough / 6)) / 2,
    next * (1 - held) * ours.soon,
    next * held * ours.soon,
    (rest * (1 - held) * ours.later) / 2,
    (rest * held * ours.later) / 2,
    upTo(2, rest) * (1 - held) * (1 - ours.actions / 12),
    ever * Number(theirs.holders.length > 0),
    ever * theirs.later,
    ever * upTo(2, ours.holders.length / 2),
    next,
    rest / 2,
    control * leads,
    (control * leads * rounds) / 3,
    (control * (ours.might - theirs.might)) / (ours.might + theirs.might + 3),
    control * (1 - leads) * ours.soon,
    control * (1 - leads) * theirs.soon,
    control * ours.later,
    ever * upTo(1.5, Math.max(0, beyond / 10)),
    setUp,
    setUp * Number(beyond <= 0),
    setUp * Math.max(0, 1 - Math.max(0, beyond) / 8),
    setUp * upTo(1, Math.max(0, -beyond / 6)),
    setUp * partners,
    (setUp * distance(at, CENTRE)) / 12,
  ];
}

function wholeOf(scene: Scene, side: Side): number[] {
  const { state, stakes, rounds, mover, fire, worn } = scene;
  const { options, step } = state;
  const fighters = scene.fighters[side];
  const ready = fighters.filter(({ fighter }) => !fighter.activated);
  const attacks = state.missions.filter(({ attacker }) => attacker === side);
  const moves = Number(mover === side);
  return [
    moves,
    moves * upTo(2, Math.max(0, ...ready.map(({ aim }) => aim.promise)) / 2),
    upTo(2, fire[side] / 30),
    worn[side],
    Number(ready.length === 0),
    upTo(2, ready.length / 10),
    upTo(2, fighters.length / 10),
    Number(fighters.length === 0),
    rounds / 3,
    Number(rounds === 0),
    Number(state.round === 0),
    Number(state.round === 0 && state.edges === null),
    Number(step.kind === "mark" || step.kind === "loot"),
    upTo(1, state.fate[side] / 8),
    upTo(2, stakes.fate),
    upTo(2, standardRates(options).kill / 2),
    fateForKill(state, side, true),
    -defenceOf(state, side) / 2,
    upTo(2, options.coverPenalty / 2),
    Number(options.moveAfterAttack),
    upTo(2, state.terrain.length / 12),
    Number(options.missions !== "none"),
    ...MISSION_NAMES.map((name) => Number(attacks.some((mission) => mission.name === name))),
    attacks.reduce((sum, { counters }) => sum + counters.length, 0) / 5,
    attacks.reduce((sum, { marks }) => sum + marks.length, 0) / 2,
  ];
}

export function positionOf(state: State, viewer: Side): Position {
  const stakes = stakesFor(state, viewer);
  const { step } = state;
  const rounds = upTo(MOST_ROUNDS, stakes.roundsLeft);
  // Marks are made before their round's Fate phase.
  const phases = rounds + Number(step.kind === "mark");
  const fate = upTo(3, stakes.fate);
  const fighters = pressuresIn(state, stakes, rounds);
  const fire = perSide((side) =>
    sumBy(fighters[side], ({ fighter, uses }) => 4 * uses * (fighter.profile.shoots ? 1 : MELEE_FIRE)),
  );
  const scene: Scene = {
    state,
    stakes,
    shrines: shrinesOf(state),
    rounds,
    next: fate * Number(phases > 0),
    rest: fate * Math.max(0, phases - 1),
    mover: step.kind === "activate" || step.kind === "deploy" ? step.side : null,
    fighters,
    fire,
    worn: perSide((side) =>
      doomOf(
        fire[opponent(side)],
        sumBy(fighters[side], ({ toughness }) => toughness),
      ),
    ),
  };
  const holds = perSide((side) => claimsOf(state, side, scene.shrines, fighters[side]));
  const score = scoreOf(state);
  return positionFrom(score.A - score.B, (side) => {
    const { claims, posts } = holds[side];
    const rivals = holds[opponent(side)].claims;
    return {
      whole: wholeOf(scene, side),
      sets: [
        fighters[side].map((each, n) => fighterRow(scene, each, posts[n] as Post)),
        scene.shrines.map((shrine, n) =>
          shrineRow(scene, side, shrine, claims[n] as Claim, rivals[n] as Claim),
        ),
      ],
    };
  });
}
