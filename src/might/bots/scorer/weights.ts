/** The scorer's judgement, tuned by playing it against itself. */
export const VETERAN_WEIGHTS = {
  /** The Might at which a fighter has an even chance of living through a round. */
  attrition: 1.2,
  /** How much more that is when the enemy has a shooter for each fighter of its side. */
  underFire: 0,
  /** VP from one activation of a very strong fighter. */
  activation: 1.1,
  /** The share of that for a fighter that can't shoot. */
  melee: 1,
  /** The square root of the Might at which a fighter is half that strong. */
  midStrength: 2,
  /** The Fate that dies with a fighter by a shrine. */
  earner: 0.4,
  /** The share of a Bloodthirsty kill's Fate that it counts on. None, since its pinned games have that trait. */
  bounty: 0,
  /** How much longer than the straight line a charge turns out. */
  detour: 1.1,
  /** The share of the enemy's possible replies that comes to pass: this round, and the next. */
  reply: 0.65,
  laterReply: 0.3,
  /** The share of the harm drawn away from a friend that the friend is really spared. */
  spared: 0.8,
  /** The share of its own next charge that a fighter can count on. One that shoots has less need of it. */
  nextCharge: 0.3,
  shootersCharge: 0.08,
  /** The chance of being paid by a shrine that is in reach now, and of still holding any ground in each later round. */
  paid: 0.75,
  holding: 0.4,
  /** What is left of a shrine's worth when a friend holds it: one that has activated, and one that is set free to leave. */
  backup: 0.08,
  relief: 0.35,
  /** VP for each inch nearer to the enemy, for a fighter that can't shoot. */
  closing: 0.015,
  /** How many times its price a spend of Fate must promise, since the scorer overrates what it is looking at. */
  thrift: 1.4,
  /** The same on attack dice, whose result is not a guess. */
  attackThrift: 1.4,
  /** VP for going first in a round. */
  initiative: 0.3,
  /** How much the harm that awaits a fighter hurries its activation, against the harm that it could do. */
  urgency: 0.6,
};

export type Weights = Readonly<typeof VETERAN_WEIGHTS>;

/** Master knows which side is outgunned, and so which of the wounded are as good as dead. */
export const MASTER_WEIGHTS: Weights = {
  ...VETERAN_WEIGHTS,
  attrition: 0.15,
  underFire: 1.55,
  activation: 1.4,
  melee: 0.7,
  earner: 1,
  bounty: 1,
  reply: 0.78,
  laterReply: 0.33,
  spared: 0.88,
  nextCharge: 0.27,
  paid: 0.58,
  backup: 0.02,
  relief: 0.1,
  attackThrift: 1.05,
  urgency: 0.8,
};
