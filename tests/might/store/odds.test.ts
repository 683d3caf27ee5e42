import { expect, onTestFinished, test, vi } from "vitest";
import { READY_RULES } from "../../../src/might/content/house-rules";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import type { Recruit } from "../../../src/might/rules/warband";
import { askByCopy, optionsAsked, pickedNow, useAsked } from "../../../src/might/store/odds";

const boss: Recruit = { name: "Boss", class: "warrior", might: 9 };
const guard: Recruit = { name: "Guard", class: "soldier", might: 3 };
const pick = { warband: { from: "library", id: "mine", name: "Mine" }, place: 1 } as const;
const among = (...fighters: Recruit[]) =>
  pickedNow(pick, boss, [{ id: "mine", savedAt: 0, value: { name: "Mine", fighters } }]);

test("a picked fighter follows an edit, a move and a rename, and no other takes its place", () => {
  expect(among(guard, { ...boss, might: 12 })?.might).toBe(12);
  expect(among({ ...boss, might: 12 }, guard)?.might).toBe(12);
  expect(among(guard, { ...boss, name: "Chief" })?.name).toBe("Chief");
  expect(among(guard, guard)).toBeNull();
  expect(pickedNow(pick, boss, [])).toBeNull();
});

test("a question remembered before there were rules to choose opens whole, by the author's", async () => {
  const question = {
    fighters: { A: boss, B: guard },
    traits: { A: "swift", B: null },
    approach: "closing",
    distance: 9,
    cover: true,
    defending: false,
    extra: -1,
    options: { criticals: true, fury: "melee" },
    dice: 4,
    moving: 2,
    fate: 7,
    aim: "damage",
  };
  const state = { question, picks: { A: pick, B: null } };
  vi.stubGlobal("sessionStorage", { getItem: () => JSON.stringify({ version: 1, state }) });
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.resetModules();
  const reloaded = await import("../../../src/might/store/odds");
  expect(reloaded.useAsked.getState()).toEqual({ ...state, rules: { from: "ready", id: "author" } });
});

test("a game's rules replace what was being tried, and a ready set is known by its options", () => {
  const options = { ...DEFAULT_OPTIONS, mightPerHit: 4 };
  useAsked.setState(({ question }) => ({ question: { ...question, options: { criticals: true } } }));
  askByCopy({ name: "Ours", options });
  const asked = useAsked.getState();
  expect(optionsAsked(asked.rules, asked.question.options, [])).toEqual(options);
  askByCopy({ name: "Ours", options: READY_RULES[1]!.rules.options });
  expect(useAsked.getState().rules).toEqual({ from: "ready", id: READY_RULES[1]!.id });
});
