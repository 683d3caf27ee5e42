// What Improve my list and Break my rules found, in sentences.
import { uniq } from "es-toolkit";
import { count, list, percent } from "../../base/words/numbers";
import { capital } from "../../base/words/phrase";
import { shownName } from "../../base/words/shown-name";
import type { Options } from "../../might/rules/options";
import type { Recruit, Warband } from "../../might/rules/warband";
import { className } from "../../might/words/classes";
import { recruitName } from "../../might/words/warband";
import type { Advantage } from "../content/findings";
import type { BrokenRules, Change, ClassWorth, Improvement } from "../content/lists";
import { marginText, scoreText, shiftText } from "./figures";
import { byClass, headsText } from "./list-names";
import { ownName } from "./names";

function mightText(mights: readonly number[]): string {
  const levels = uniq(mights).sort((one, other) => one - other);
  return levels.length > 3 ? `${Math.min(...levels)} to ${Math.max(...levels)}` : list(levels, "or");
}

function kindsText(fighters: readonly Recruit[], options: Options): string {
  return list(
    byClass(fighters).map(
      ([id, kin]) =>
        `${headsText(kin.length, id, options)} of Might ${mightText(kin.map(({ might }) => might))}`,
    ),
  );
}

/** "14 Drones of Might 6 or 7 and 2 Gunners of Might 5". */
export function rosterText({ fighters }: Warband, options: Options): string {
  return kindsText(fighters, options);
}

/** Each different text once, as "2 × Troll" if it is repeated. */
function tallied(texts: readonly string[]): string {
  return list(
    uniq(texts).map((text) => {
      const { length } = texts.filter((each) => each === text);
      return length > 1 ? `${length} × ${text}` : text;
    }),
  );
}

/** "Drop Orc Archer; lower 2 × Troll from Might 28 to 20; add 8 Soldiers of Might 5". No full stop. */
export function changeText({ dropped, added, altered }: Omit<Change, "worth">, options: Options): string {
  const moved = (verb: string, way: number): string[] => {
    const texts = altered
      .filter(({ fighter, might }) => Math.sign(might - fighter.might) === way)
      .map(
        ({ fighter, might }) => `${recruitName(fighter, options)} from Might ${fighter.might} to ${might}`,
      );
    return texts.length > 0 ? [`${verb} ${tallied(texts)}`] : [];
  };
  return capital(
    [
      ...(dropped.length > 0 ? [`drop ${tallied(dropped.map((each) => recruitName(each, options)))}`] : []),
      ...moved("lower", -1),
      ...moved("raise", 1),
      ...(added.length > 0 ? [`add ${kindsText(added, options)}`] : []),
    ].join("; "),
  );
}

/** "+2.1 VP (+0.9 to +3.3) and +9.0 percentage points (+2.0 to +16.0)", and whether that may be luck. */
export function worthText({ score, margin }: Advantage): string {
  const noise = score.withinNoise && margin.withinNoise ? ", which is within noise" : "";
  return `${marginText(margin)} and ${shiftText(score)}${noise}`;
}

function enemiesText(enemies: readonly Warband[]): string {
  return list(enemies.map(ownName));
}

export function improvementHeadline({ question, improved, before, after, gain }: Improvement): string {
  const enemies = enemiesText(question.enemies);
  if (!gain) return "No other legal list was found within these limits.";
  if (!improved)
    return `No list was found that beats ${ownName(question.warband)} beyond noise against ${enemies}.`;
  const [was, now] = [percent(before.score.value), percent(after.score.value)];
  return gain.score.withinNoise
    ? `A stronger list gains ${marginText(gain.margin)} against ${enemies}, and scores ${now} where yours scores ${was}.`
    : `A stronger list scores ${now} against ${enemies}, up from ${was}.`;
}

/** How the figures of either answer were come by. */
export function listsMethodText({ tried, games, freshGames }: Improvement | BrokenRules): string {
  return (
    `The search tried ${count(tried, "list")} in ${games.toLocaleString("en")} games between Veteran computer players. ` +
    `Each list’s score is from ${freshGames} games on seeds that the search did not choose on, with a draw as half. ` +
    "Brackets hold 95% intervals."
  );
}

/** For a blog. */
export function improvementParagraph(answer: Improvement): string {
  const { question, improved, warband, before, after, changes } = answer;
  const { options, enemies } = question;
  const found = improved
    ? [
        `A stronger list scores ${scoreText(after.score)}: ${rosterText(warband, options)}.`,
        ...changes.map(
          (change, n) =>
            `${n > 0 ? "Next: " : ""}${changeText(change, options)}. That is worth ${worthText(change.worth)}.`,
        ),
      ]
    : [improvementHeadline(answer)];
  return [
    `In Might & Fate, ${ownName(question.warband)} scores ${scoreText(before.score)} against ${enemiesText(enemies)}.`,
    ...found,
    listsMethodText(answer),
  ].join(" ");
}

export function brokenHeadline({ lists: [best], enemies }: BrokenRules): string {
  if (!best) return "No legal list was found.";
  return `The strongest list found, ${best.warband.name}, scores ${percent(best.result.score.value)} against ${enemiesText(enemies)}.`;
}

/** Why a class has its verdict. No full stop. */
export function classWorthText({ verdict, trial }: ClassWorth): string {
  if (verdict === "taken") return "In one of the strongest lists";
  if (verdict === "barred") return "No legal list was found with it";
  if (!trial) return "Not tried enough to say";
  const gap = `${marginText(trial.gap.margin)} beside the strongest, over ${trial.games} games`;
  return `${verdict === "never" ? "Not worth taking" : "No loss was shown"}: the best list found with it makes ${gap}`;
}

export function neverTakenSentence({ classes, options }: BrokenRules): string {
  const names = (wanted: ClassWorth["verdict"]): string[] =>
    classes.filter(({ verdict }) => verdict === wanted).map((each) => className(each.class, options));
  const [never, barred] = [names("never"), names("barred")];
  const first =
    never.length > 0
      ? `Never worth taking, in the lists that were tried: ${list(never)}.`
      : "No class was shown to be never worth taking.";
  return barred.length > 0 ? `${first} No legal list was found with ${list(barred, "or")}.` : first;
}

export function edgeSentence({ edge, edgeGames }: BrokenRules): string {
  const noise = edge.score.withinNoise ? ", which is within noise of even" : "";
  return `With equal warbands, whoever picks the edge scores ${scoreText(edge.score)} over ${edgeGames} games${noise}.`;
}

/** For a blog. `name` is that of the rules. */
export function brokenParagraph(answer: BrokenRules, name: string): string {
  const { lists, enemies, options } = answer;
  return [
    `We searched for the strongest legal lists in Might & Fate under ${shownName(name) || "these rules"}, against ${enemiesText(enemies)}.`,
    ...lists.map(
      ({ warband, result }) => `A list of ${rosterText(warband, options)} scores ${scoreText(result.score)}.`,
    ),
    neverTakenSentence(answer),
    edgeSentence(answer),
    listsMethodText(answer),
  ].join(" ");
}
