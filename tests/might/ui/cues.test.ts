import { expect, test } from "vitest";
import type { Event, EventOf } from "../../../src/might/rules/event";
import { fighterOf } from "../../../src/might/rules/fighters";
import { cuesFrom } from "../../../src/might/ui/cues";
import { deployed, playedOn } from "../files/played";

const commands = [1, 2, 3].flatMap((seed) => {
  const match = playedOn(deployed("game", seed), seed);
  return match.moments.map(({ entry, state }, index) => {
    const cues = cuesFrom({ ...match, moments: match.moments.slice(0, index + 1) }, index);
    return {
      state,
      events: entry.events,
      motions: cues.flatMap((cue) => ("motion" in cue ? [cue.motion] : [])),
      sounds: cues.flatMap((cue) => ("sound" in cue ? [cue.sound] : [])),
      dice: cues.flatMap((cue) => ("dice" in cue ? cue.dice : [])),
      faces: entry.faces,
    };
  });
});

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

test("a shot flies and a blow lunges", () => {
  for (const { event, motions } of each("attack-resolved", ({ attack }) => attack.melee))
    expect(motions[0]).toMatchObject({ kind: "lunge", token: event.attack.attacker });
  for (const { motions } of each("attack-resolved", ({ attack }) => !attack.melee))
    expect(motions[0]?.kind).toBe("bolt");
});

test("a miss says so, a hit shows the Might lost, and only the killed fade", () => {
  for (const { motions, sounds } of each("attack-resolved", ({ hits }) => hits === 0)) {
    expect(motions.slice(1)).toMatchObject([{ text: "Miss" }]);
    expect(sounds).toEqual(["miss"]);
  }
  for (const { event, state, motions, sounds } of each("attack-resolved", ({ hits }) => hits > 0)) {
    const { might } = fighterOf(state, event.attack.target);
    expect(motions.at(-1)).toMatchObject({
      text: expect.stringMatching(`−${event.attack.targetMight - might}$`),
    });
    expect(motions.some(({ kind }) => kind === "fade")).toBe(might === 0);
    expect(sounds).toEqual([might === 0 ? "kill" : "hit"]);
  }
  each("attack-resolved", ({ mightLeft }) => mightLeft === 0);
});

test("Fate flows from just the shrines that pay, and is counted once for each side", () => {
  for (const { event, state, motions } of each("fate-gained", ({ shrines }) => shrines.A.length > 0)) {
    const paying = [...event.shrines.A, ...event.shrines.B].map((number) => state.shrines[number - 1]);
    expect(new Set(motions.flatMap((motion) => (motion.kind === "flow" ? [motion.from] : [])))).toEqual(
      new Set(paying),
    );
    expect(motions.filter(({ kind }) => kind === "text")).toHaveLength(paying.length);
  }
});

test("a placed shrine appears, and the end is sounded", () => {
  for (const { event, motions } of each("shrine-placed"))
    expect(motions).toContainEqual({ kind: "appear", shrine: event.shrine });
  for (const { sounds } of each("game-over")) expect(sounds).toContain("victory");
});
