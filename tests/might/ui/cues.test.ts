import { expect, test } from "vitest";
import { SIDES } from "../../../src/base/core/side";
import type { Match } from "../../../src/base/match/match";
import type { Motion } from "../../../src/board/scene";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import type { Event, EventOf } from "../../../src/might/rules/event";
import { fighterOf } from "../../../src/might/rules/fighters";
import { might, type Might } from "../../../src/might/rules/game";
import { defaultOptions } from "../../../src/might/rules/options";
import { tallyOf } from "../../../src/might/rules/victory";
import { cuesFrom } from "../../../src/might/ui/cues";
import { fighterName } from "../../../src/might/words/names";
import { deployed, playedOn } from "../files/played";

function commandsOf(match: Match<Might>) {
  return match.moments.map(({ entry, state }, index) => {
    const cues = cuesFrom({ ...match, moments: match.moments.slice(0, index + 1) }, index);
    return {
      before: match.moments[index - 1]?.state ?? match.record.opening.state,
      state,
      events: entry.events,
      motions: cues.flatMap((cue) => ("motion" in cue ? [cue.motion] : [])),
      sounds: cues.flatMap((cue) => ("sound" in cue ? [cue.sound] : [])),
      dice: cues.flatMap((cue) => ("dice" in cue ? cue.dice : [])),
      faces: entry.faces,
    };
  });
}

const commands = [1, 2, 3].flatMap((seed) => commandsOf(playedOn(deployed("game", seed), seed)));

const only = <Kind extends Motion["kind"]>(kind: Kind, motions: readonly Motion[]) =>
  motions.filter((motion): motion is Motion & { kind: Kind } => motion.kind === kind);

function each<Kind extends Event["kind"]>(kind: Kind, wanted = (_: EventOf<Kind>) => true) {
  const found = commands.flatMap((command) =>
    command.events
      .filter((event): event is EventOf<Kind> => event.kind === kind)
      .filter(wanted)
      .map((event) => ({ ...command, event })),
  );
  expect(found.length, `games that have ${kind}`).toBeGreaterThan(0);
  return found;
}

test("as many dice tumble as were rolled, and a reroll tumbles only its own", () => {
  for (const { dice, faces } of commands) expect(new Set(dice).size).toBe(faces.length);
  for (const { event, dice } of each("fate-spent", ({ how }) => how === "reroll"))
    expect(dice).toEqual([`${event.roll} ${event.index}`]);
});

test("an activation moves nothing on the board", () => {
  for (const { motions } of each("activated")) expect(motions).toEqual([]);
});

test("a move slides along its path", () => {
  for (const { event, motions } of each("moved"))
    expect(motions).toEqual([{ kind: "slide", token: event.fighter, path: event.path }]);
});

test("an attack is a shot, a charge or a strike as the engine has it", () => {
  const charges = ({ attack }: EventOf<"attack-resolved">) =>
    attack.modifiers.some(({ name }) => name === "charge");
  for (const { sounds } of each("attack-resolved", charges)) expect(sounds[0]).toBe("charge");
  for (const { sounds } of each("attack-resolved", (event) => event.attack.melee && !charges(event)))
    expect(sounds[0]).toBe("strike");
  for (const { sounds } of each("attack-resolved", ({ attack }) => !attack.melee))
    expect(sounds[0]).toBe("shot");
});

test("a miss says so, a wound shows the Might lost, and only the killed fade", () => {
  for (const { motions, sounds } of each("attack-resolved", ({ hits }) => hits === 0)) {
    expect(only("text", motions)).toMatchObject([{ text: "Miss" }]);
    expect(sounds[1]).toBe("miss");
  }
  for (const { event, state, motions, sounds } of each("attack-resolved", ({ hits }) => hits > 0)) {
    const { might } = fighterOf(state, event.attack.target);
    expect(only("text", motions)).toMatchObject(
      might === 0 ? [] : [{ text: expect.stringMatching(`−${event.attack.targetMight - might}$`) }],
    );
    expect(motions.some(({ kind }) => kind === "fade")).toBe(might === 0);
    expect(sounds[1]).toBe(might === 0 ? "kill" : "hit");
  }
});

const kills = ({ mightLeft }: EventOf<"attack-resolved">) => mightLeft === 0;

test("a kill names the slain, and sends the killer's side what the engine scores", () => {
  for (const { event, before, state, motions } of each("attack-resolved", kills)) {
    const { side } = fighterOf(state, event.attack.attacker);
    const vp = tallyOf(state, side).killVp - tallyOf(before, side).killVp;
    expect(only("kill", motions)).toMatchObject([
      { text: `${fighterName(fighterOf(state, event.attack.target))} slain` },
    ]);
    expect(only("flight", motions)).toMatchObject([{ purse: `score-${side}`, text: `+${vp} VP` }]);
  }
});

test("with secret missions, no VP fly but those that a spectator sees scored", () => {
  const setup = { ...QUICK_SETUP, options: defaultOptions("competitive") };
  const played = [1, 2].flatMap((seed) => commandsOf(playedOn(deployed("game", seed, setup), seed)));
  const shown = played.filter(({ state }) => state.step.kind !== "over");
  expect(
    shown.some(({ events }) => events.some((event) => event.kind === "attack-resolved" && kills(event))),
  ).toBe(true);
  for (const { before, state, motions } of shown)
    for (const side of SIDES) {
      const [was, now] = [before, state].map((each) => tallyOf(might.view(each, "spectator"), side).total);
      const flown = only("flight", motions).filter(({ purse }) => purse === `score-${side}`);
      expect(flown.reduce((sum, { text }) => sum + parseInt(text), 0)).toBe(now! - was!);
    }
});

test("Fate flies from just the shrines that pay, once to each side", () => {
  for (const { event, state, motions } of each("fate-gained", ({ shrines }) => shrines.A.length > 0))
    for (const side of SIDES)
      expect(
        only("flight", motions).flatMap(({ from, purse }) => (purse === `fate-${side}` ? [from] : [])),
      ).toEqual(event.shrines[side].map((number) => state.shrines[number - 1]));
});

test("each round opens with a banner, and only the last says that it is", () => {
  for (const { event, motions } of each("round-began"))
    expect(only("banner", motions)).toMatchObject([
      { text: `Round ${event.round}`, detail: event.round === 4 ? "The last round" : "of 4" },
    ]);
  each("round-began", ({ round }) => round === 4);
});

test("a placed shrine appears, and the end is sounded", () => {
  for (const { event, motions } of each("shrine-placed"))
    expect(motions).toContainEqual({ kind: "appear", shrine: event.shrine });
  for (const { sounds } of each("game-over")) expect(sounds).toContain("victory");
});
