import type { Page } from "@playwright/test";
import { setTimeout as rest } from "node:timers/promises";
import { stateOf } from "../../../src/base/match/match";
import { distance } from "../../../src/base/geometry/point";
import { standing } from "../../../src/might/rules/fighters";
import type { Standing } from "../../../src/might/rules/state";
import { countRedraws, openGame } from "../../browser/board";
import { button, card, pixelOf } from "../../browser/table";
import type { BareScene } from "../bare/main";
import { clutteredGame, crowdedGame } from "../crowd";
import { inLab, median, stopwatch } from "../lab";
import type { Figures } from "../run";

const ROUNDS = 7;
const MOVES = 120;
/** Long enough, in milliseconds, for all that a gesture sets off to end: drawing, saving and animation. */
const SETTLING = 1000;

/** A spiral round the middle of the board, through both armies and the terrain. */
const PATH = Array.from({ length: MOVES }, (_, step) => {
  const angle = (step / MOVES) * 4 * Math.PI;
  const radius = 2 + (6 * step) / MOVES;
  return { x: 12 + radius * Math.cos(angle), y: 12 + radius * Math.sin(angle) };
});

/** While `held` is a list, questions about the bands wait in it, so that they fall inside a timed pick-up. */
const HOLD_BANDS = `{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (question) {
    if (question.kind === "threat")
      window.threat = new Promise((come) => this.addEventListener("message", () => come(), { once: true }));
    if (question.kind !== "bands") return post.call(this, question);
    const ask = () => {
      const asked = performance.now();
      const heard = () => (window.bandsWait = performance.now() - asked);
      this.addEventListener("message", heard, { once: true });
      post.call(this, question);
    };
    if (window.held) held.push(ask);
    else ask();
  };
  addEventListener("pointerdown", () => window.held?.splice(0).forEach((ask) => ask()), true);
}`;

export default function drag(): Promise<Figures> {
  const { match, fighter } = crowdedGame();
  return inLab(async (open) => {
    const app = await open(".", (page) => page.addInitScript(HOLD_BANDS));
    await openGame(app, match);
    const bare = await open("tests/bench/bare");
    const box = (await app.getByTestId("board").boundingBox())!;
    const [x, y] = await pixelOf(app, fighter.at);
    const path = await Promise.all(PATH.map((point) => pixelOf(app, point)));
    const [timeApp, timeBare] = [await stopwatch(app), await stopwatch(bare)];

    async function hover({ mouse }: Page, at: [number, number] = [x, y]) {
      await mouse.move(...at);
      await rest(SETTLING);
    }

    async function pickUp({ mouse }: Page, from: [number, number] = [x, y]) {
      await mouse.down();
      await mouse.move(from[0] + 8, from[1]);
      await rest(SETTLING);
    }

    async function carry({ mouse }: Page) {
      for (const pixel of path) await mouse.move(...pixel);
      await rest(50);
    }

    async function bareMove(state = stateOf(match), from: [number, number] = [x, y]) {
      const scene: BareScene = { state, box };
      await bare.evaluate(`showScene(${JSON.stringify(scene)})`);
      await hover(bare, from);
      await pickUp(bare, from);
      const spent = await timeBare(() => carry(bare));
      if (!(await bare.evaluate("isDragging()"))) throw new Error("The bare page did not drag");
      await bare.mouse.up();
      return spent / MOVES;
    }

    async function putBack() {
      await card(app, "Active fighter").waitFor();
      await app.keyboard.press("Escape");
      await app.mouse.up();
      await button(app, /^Take back/).click();
    }

    const bands = app.getByTestId("bands");
    const redraws = await countRedraws(app);
    const rounds: Record<"move" | "pickUp" | "activation" | "wait" | "bare", number>[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await hover(app);
      const activation = await timeApp(() => pickUp(app));
      await putBack();

      await app.evaluate("window.held = []");
      await app.mouse.click(x, y);
      await hover(app);
      if (await bands.count()) throw new Error("The bands came before the pick-up");
      const pickUpMs = await timeApp(() => pickUp(app));
      if (!(await bands.count())) throw new Error("The bands did not come during the pick-up");
      const wait = await app.evaluate<number>("window.held = null, bandsWait");
      const move = (await timeApp(() => carry(app))) / MOVES;
      await putBack();
      rounds.push({ move, pickUp: pickUpMs, activation, wait, bare: await bareMove() });
    }
    const drawn = await redraws();
    if (drawn.others < ROUNDS * MOVES) throw new Error("The app did not draw a preview for every move");

    const cluttered = clutteredGame();
    const out = ({ at }: Standing) => distance(at, { x: 12, y: 12 });
    // A threat is worked out once for a position, so each round points at another fighter.
    const pointedAt = standing(stateOf(cluttered)).sort((one, other) => out(one) - out(other));
    await app.goto(app.url().replace(/#.*/, ""));
    await openGame(app, cluttered);
    const hovers: Record<"hover" | "bare", number>[] = [];
    for (const { at } of pointedAt.slice(0, ROUNDS)) {
      const pixel = await pixelOf(app, at);
      await hover(app, [1, 1]);
      const spent = await timeApp(async () => {
        await hover(app, pixel);
        // On a busy machine the worker may take longer than that.
        await app.evaluate("window.threat");
        await rest(SETTLING);
      });
      if (!(await card(app, "Inspected fighter").innerText()).match(/next activation/i))
        throw new Error("The threat did not come while the fighter was pointed at");
      hovers.push({ hover: spent, bare: await bareMove(stateOf(cluttered), pixel) });
    }

    const of = (figure: (round: (typeof rounds)[number]) => number) => median(rounds.map(figure));
    return {
      ratio: of(({ move, bare }) => move / bare),
      activationRatio: of(({ activation, bare }) => activation / bare),
      pickUpRatio: of(({ pickUp, bare }) => pickUp / bare),
      hoverRatio: median(hovers.map(({ hover, bare }) => hover / bare)),
      terrainRedraws: drawn.terrain,
      moveMs: of(({ move }) => move),
      bareMoveMs: of(({ bare }) => bare),
      pickUpMs: of(({ pickUp }) => pickUp),
      activationMs: of(({ activation }) => activation),
      hoverMs: median(hovers.map(({ hover }) => hover)),
      bandsWaitMs: of(({ wait }) => wait),
    };
  });
}
