import { seededRandom } from "../../base/core/dice";
import { createPen, onReset } from "../canvas";
import { channels } from "../palette";
import type { Ground } from "../scene";
import { CLIMATES } from "./climate";
import { cloudNoise, smoothStep } from "./noise";

const WASH_PIXELS = 320;
const GRAIN_PIXELS = 160;

/** How strongly the lie of the land catches the light, and the wind's ripples on it. */
const RELIEF: Readonly<Record<Ground, { readonly hills: number; readonly ripples: number }>> = {
  meadow: { hills: 28, ripples: 0 },
  desert: { hills: 36, ripples: 3 },
  snow: { hills: 50, ripples: 2.2 },
  ash: { hills: 40, ripples: 0 },
};

const textures = new Map<string, HTMLCanvasElement>();
onReset(() => textures.clear());

function texture(key: string, side: number, draw: (data: Uint8ClampedArray) => void): HTMLCanvasElement {
  const known = textures.get(key);
  if (known) return known;
  const pen = createPen(side);
  const image = new ImageData(side, side);
  draw(image.data);
  pen.putImageData(image, 0, 0);
  textures.set(key, pen.canvas);
  return pen.canvas;
}

/** The ground's broad colours. They are soft, so one small picture serves at every size. */
export function washOf(ground: Ground): HTMLCanvasElement {
  return texture(ground, WASH_PIXELS, (data) => {
    const { soil, patch } = CLIMATES[ground];
    const [low, middle, high, bare] = [
      channels(soil[0]),
      channels(soil[1]),
      channels(soil[2]),
      channels(patch),
    ];
    const { hills, ripples } = RELIEF[ground];
    const seed = ground.charCodeAt(0);
    const [land, wear, wind] = [cloudNoise(seed, 5), cloudNoise(seed + 1, 6), cloudNoise(seed + 2, 2)];
    for (let index = 0; index < WASH_PIXELS * WASH_PIXELS; index++) {
      const x = ((index % WASH_PIXELS) / WASH_PIXELS) * 5;
      const y = (index / WASH_PIXELS / WASH_PIXELS) * 5;
      const height = land(x, y);
      const worn = smoothStep(0.55, 0.74, wear(x * 1.1, y * 1.1)) * 0.75;
      const ripple = Math.sin(x * 24 + y * 52 + wind(x * 1.4, y * 1.4) * 46) * ripples * (1 - worn);
      const light = (land(x + 0.04, y + 0.05) - height) * hills + ripple;
      const far = height < 0.5 ? low : high;
      const share = Math.min(1, Math.abs(height - 0.5) * 3.6);
      for (const channel of [0, 1, 2] as const) {
        const colour = middle[channel] + (far[channel] - middle[channel]) * share;
        data[index * 4 + channel] = colour + (bare[channel] - colour) * worn + light;
      }
      data[index * 4 + 3] = 255;
    }
  });
}

/** A tile of faint light and dark specks, like flock. */
export function grain(): HTMLCanvasElement {
  return texture("grain", GRAIN_PIXELS, (data) => {
    const random = seededRandom(1);
    for (let index = 0; index < data.length; index += 4) {
      const speck = random() - 0.55;
      data.fill(speck > 0 ? 255 : 0, index, index + 3);
      data[index + 3] = Math.abs(speck) * 18;
    }
  });
}
