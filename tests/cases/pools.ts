import { scriptedDice } from "../../src/base/core/dice";
import { must } from "../../src/base/core/result";
import { rollPool } from "../../src/pools/rules/clash";
import { attackPool, defensePool } from "../../src/pools/rules/creature";
import { clashOdds } from "../../src/pools/rules/odds";
import { MAX_DICE, poolLadder, type Pool } from "../../src/pools/rules/tables";
import { poolName } from "../../src/pools/words/names";

type CaseStep =
  | { attackPool: { skill: string; damage: string; strength?: string } }
  | { defensePool: { parry: number | string; toughness: number | string } }
  | { score: string; roll: number[] }
  | { clash: [string, string] };

export interface PoolsCase {
  steps: readonly CaseStep[];
}

function caseName(pool: Pool): string {
  return poolName(pool).replace("none", "NA").replace("−", "-");
}

/** The ladder has three pools below a plain d6. */
const POOLS = new Map(poolLadder(MAX_DICE + 3).map((pool) => [caseName(pool), pool]));

export function poolNamed(name: string): Pool {
  return must(POOLS.get(name), `pool ${name}`);
}

function observe(step: CaseStep): object {
  if ("score" in step)
    return { refused: false, successes: rollPool(poolNamed(step.score), scriptedDice(step.roll)).successes };
  if ("clash" in step) {
    const { chance, mean } = clashOdds(poolNamed(step.clash[0]), poolNamed(step.clash[1]));
    return { refused: false, chance, mean };
  }
  const converted =
    "attackPool" in step
      ? attackPool(step.attackPool, step.attackPool.strength ?? "")
      : defensePool({ parry: String(step.defensePool.parry), toughness: String(step.defensePool.toughness) });
  return converted.ok ? { refused: false, pool: caseName(converted.value.pool) } : { refused: true };
}

export function observePools({ steps }: PoolsCase): object[] {
  return steps.map(observe);
}
