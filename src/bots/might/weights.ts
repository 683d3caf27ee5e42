/** The scorer's judgement, tuned by playing it against itself. */
export const WEIGHTS = {
  /** The Might at which a fighter has an even chance of living through a round. */
  attrition: 1.2,
  /** VP from one activation of a very strong fighter. */
  activation: 1.1,
  /** The square root of the Might at which a fighter is half that strong. */
  midStrength: 2,
  /** The Fate that dies with a fighter by a shrine. */
  earner: 0.4,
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
  /** VP for each inch nearer to the enemy, for a fighter that can't shoot. */
  closing: 0.015,
  /** How many times its price a spend of Fate must promise, since the scorer overrates what it is looking at. */
  thrift: 1.4,
  /** VP for going first in a round. */
  initiative: 0.3,
  /** How much the harm that awaits a fighter hurries its activation, against the harm that it could do. */
  urgency: 0.6,
  /** In deploying: the share of a shot on offer, and of the danger, that outlasts the first moves. */
  firstShot: 0.5,
  firstDanger: 1,
  /** How far Master trusts the replies that it has planned out, against its estimate of them. */
  look: 0.6,
  /** The share of its friends' next attacks that it counts on. */
  support: 0.4,
};
