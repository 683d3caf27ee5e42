import { usePreferences } from "../../storage/preferences";
import { SAMPLE_RATE, synthesise, type Sound } from "./synth";

/** A running context keeps the audio device busy, so it rests after this many milliseconds unused. */
const REST_AFTER = 8000;

let context: AudioContext | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;
const buffers = new Map<Sound, AudioBuffer>();
const playing = new Set<AudioBufferSourceNode>();

function bufferOf(audio: AudioContext, sound: Sound): AudioBuffer {
  const known = buffers.get(sound);
  if (known) return known;
  const samples = synthesise(sound);
  const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  buffers.set(sound, buffer);
  return buffer;
}

function ignore(): void {
  // Sound is a nicety: without it the game is the same.
}

/** Stops every sound, and those still to come. */
export function hush(): void {
  for (const source of playing) source.stop();
  playing.clear();
}

function rest(): void {
  hush();
  context?.suspend().catch(ignore);
}

/** `delay` is in milliseconds. Does nothing when muted, before the first gesture, or with no audio. */
export function playSound(sound: Sound, delay: number): void {
  try {
    if (usePreferences.getState().muted || !navigator.userActivation.hasBeenActive) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(ignore);
    const source = new AudioBufferSourceNode(context, { buffer: bufferOf(context, sound) });
    source.connect(context.destination);
    source.onended = () => playing.delete(source);
    source.start(context.currentTime + delay / 1000);
    playing.add(source);
    clearTimeout(resting);
    resting = setTimeout(rest, delay + REST_AFTER);
  } catch {
    ignore();
  }
}
