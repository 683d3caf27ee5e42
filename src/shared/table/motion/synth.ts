import { seededRandom } from "../../../base/core/dice";

export const SAMPLE_RATE = 24_000;

/** One struck note that dies away. Times are in seconds, and pitches in hertz. */
interface Note {
  readonly at: number;
  readonly length: number;
  readonly pitch: number;
  /** The pitch that it glides to. */
  readonly to?: number;
  readonly level: number;
  /** A band of noise round the pitch, in place of a pure tone. */
  readonly noisy?: boolean;
  readonly attack?: number;
}

function knock(at: number, pitch: number, level: number): Note[] {
  return [
    { at, length: 0.04, pitch: pitch * 2.2, level, noisy: true },
    { at, length: 0.06, pitch, to: pitch * 0.85, level: level * 0.5 },
  ];
}

function chime(at: number, pitch: number, length: number, level: number): Note[] {
  return [1, 2, 3].map((n) => ({ at, length: length / n, pitch: pitch * n, level: level / (n * n) }));
}

const NOTES = {
  dice: [0, 0.07, 0.16, 0.22, 0.3].flatMap((at, n) => knock(at, 820 + ((n * 230) % 400), 0.13 - n * 0.02)),
  step: [...knock(0, 210, 0.1), ...knock(0.13, 180, 0.08)],
  shot: [
    { at: 0, length: 0.16, pitch: 620, to: 240, level: 0.1 },
    { at: 0.02, length: 0.14, pitch: 3000, to: 1900, level: 0.06, noisy: true },
  ],
  strike: [
    { at: 0, length: 0.14, pitch: 700, to: 2600, level: 0.12, noisy: true, attack: 0.04 },
    ...[2350, 3170].map((pitch) => ({ at: 0.11, length: 0.2, pitch, level: 0.025 })),
  ],
  charge: [
    ...[0, 0.06, 0.12, 0.17, 0.21].flatMap((at) => knock(at, 120 + 300 * at, 0.1 + at / 4)),
    { at: 0, length: 0.4, pitch: 250, to: 1300, level: 0.2, noisy: true, attack: 0.2 },
  ],
  hit: [
    { at: 0, length: 0.2, pitch: 190, to: 70, level: 0.16 },
    { at: 0, length: 0.1, pitch: 1500, to: 600, level: 0.13, noisy: true },
    { at: 0, length: 0.22, pitch: 1870, level: 0.02 },
  ],
  miss: [{ at: 0, length: 0.45, pitch: 2200, to: 600, level: 0.16, noisy: true, attack: 0.08 }],
  kill: [
    { at: 0, length: 0.6, pitch: 160, to: 45, level: 0.18 },
    { at: 0, length: 0.3, pitch: 1100, to: 200, level: 0.13, noisy: true },
    ...knock(0.26, 140, 0.09),
    ...chime(0.1, 196, 1.3, 0.05),
  ],
  score: [988, 1319].flatMap((pitch, n) => chime(n * 0.07, pitch, 0.35, 0.06)),
  round: [147, 220].flatMap((pitch, n) => chime(n * 0.2, pitch, 1.1, 0.09)),
  "last-round": [220, 175, 110].flatMap((pitch, n) => chime(n * 0.22, pitch, 1.3, 0.09)),
  fate: [880, 1175, 1568].flatMap((pitch, n) => chime(n * 0.08, pitch, 0.7, 0.04)),
  victory: [
    ...[392, 523, 659].flatMap((pitch, n) => chime(n * 0.15, pitch, 0.6, 0.07)),
    ...[262, 523, 659, 784].flatMap((pitch) => chime(0.48, pitch, 1.5, 0.04)),
  ],
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof NOTES;

function strike(samples: Float32Array, note: Note, random: () => number): void {
  const { at, length, pitch, to = pitch, level, noisy, attack = 0.002 } = note;
  const first = Math.floor(at * SAMPLE_RATE);
  const count = Math.floor(length * SAMPLE_RATE);
  let [phase, low, band] = [0, 0, 0];
  for (let index = 0; index < count; index++) {
    const share = index / count;
    const step = (2 * Math.PI * (pitch + (to - pitch) * share)) / SAMPLE_RATE;
    phase += step;
    if (noisy) {
      // A state-variable filter, whose band-pass output is the sound.
      low += step * band;
      band += step * (2 * random() - 1 - low - 0.5 * band);
    }
    const envelope = Math.min(1, index / (attack * SAMPLE_RATE)) * (1 - share) ** 3;
    samples[first + index] =
      (samples[first + index] ?? 0) + (noisy ? band : Math.sin(phase)) * envelope * level;
  }
}

export function synthesise(sound: Sound): Float32Array {
  const notes: readonly Note[] = NOTES[sound];
  const seconds = Math.max(...notes.map(({ at, length }) => at + length));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  const random = seededRandom(1);
  for (const note of notes) strike(samples, note, random);
  return samples;
}
