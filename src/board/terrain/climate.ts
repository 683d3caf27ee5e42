import type { Ground } from "../scene";

/** The colours of one kind of country, so that scenery belongs on its ground. */
export interface Climate {
  /** From the hollows to the rises. */
  readonly soil: readonly [string, string, string];
  /** Where the ground is worn bare. */
  readonly patch: string;
  readonly stone: string;
  /** What settles on stone: moss, sand, snow or soot. */
  readonly crust: string;
  readonly roofs: readonly string[];
  readonly leaves: readonly string[];
  readonly undergrowth: string;
  readonly mud: string;
  readonly bank: string;
  readonly shallows: string;
  readonly deeps: string;
  /** The light that all of it is seen in: low enough that the fighters are brighter than any of it. */
  readonly dusk: string;
}

export const CLIMATES: Readonly<Record<Ground, Climate>> = {
  meadow: {
    soil: ["#48623c", "#526d41", "#5e7647"],
    patch: "#68714a",
    stone: "#918f86",
    crust: "#64803c",
    roofs: ["#a3523a", "#66727f", "#96603f"],
    leaves: ["#3a7a35", "#4d8a36", "#2f6c3c", "#6b9138"],
    undergrowth: "#1f3820",
    mud: "#3f4429",
    bank: "#a1936a",
    shallows: "#58a3a0",
    deeps: "#1c506e",
    dusk: "#acb5b6",
  },
  desert: {
    soil: ["#a08358", "#ab8e60", "#b4996b"],
    patch: "#9d7b55",
    stone: "#a88468",
    crust: "#d3ba88",
    roofs: ["#aa583a", "#3f7f82", "#b5704a"],
    leaves: ["#4f8238", "#6a9040", "#3f7440"],
    undergrowth: "#55552c",
    mud: "#62583a",
    bank: "#d6c394",
    shallows: "#5cbdb0",
    deeps: "#1a6680",
    dusk: "#aaa098",
  },
  snow: {
    soil: ["#a4b3c5", "#b2c0cf", "#c0cbd8"],
    patch: "#c9d3df",
    stone: "#7b838f",
    crust: "#eef3f8",
    roofs: ["#566374", "#74483e"],
    leaves: ["#25544a", "#2e6050", "#224a48"],
    undergrowth: "#3f5a66",
    mud: "#5d6a68",
    bank: "#e6edf3",
    shallows: "#84b9d0",
    deeps: "#1f4a70",
    dusk: "#858e9f",
  },
  ash: {
    soil: ["#39373b", "#444145", "#4f4b4c"],
    patch: "#4e403d",
    stone: "#767177",
    crust: "#a39c96",
    roofs: ["#7c3b34", "#5a606e"],
    leaves: ["#8a4226", "#9a5c28", "#6e3026"],
    undergrowth: "#20181a",
    mud: "#2f3224",
    bank: "#7d756a",
    shallows: "#55897a",
    deeps: "#15363e",
    dusk: "#c4c2c8",
  },
};
