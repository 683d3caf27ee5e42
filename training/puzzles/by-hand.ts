// Players drag by hand, so an answer needs room.
import { memoize } from "es-toolkit";
import { bestOf } from "../../src/base/core/bot";
import type { Point } from "../../src/base/geometry/point";
import { actionsLeft, planDefend, type Turn } from "../../src/might/rules/activation";
import type { Command } from "../../src/might/rules/command";
import { fighterOf } from "../../src/might/rules/fighters";
import { planMove, type Move } from "../../src/might/rules/movement";
import { routerFor } from "../../src/might/rules/route";
import type { State } from "../../src/might/rules/state";
import { attacksOpen } from "../../src/might/rules/targets";
import { after, lineOf, turnIn, type Line } from "./lines";
import { hundredths } from "./scenes";

/** In inches. A drop may be out by one step in any direction. */
const STEP = 0.25;
/** How many steps from the line's own end the search goes. */
const SPREAD = 3;

function around({ x, y }: Point, steps: number): Point[] {
  const side = Array.from({ length: 2 * steps + 1 }, (_, n) => (n - steps) * STEP);
  return side.flatMap((dx) => side.map((dy) => ({ x: hundredths(x + dx), y: hundredths(y + dy) })));
}

/** The line's own last command, with whatever actions the move has left. */
function sameEnding(state: State, turn: Turn, { attack, kept, defends }: Line): Command | null {
  if (!attack) return { kind: defends && planDefend(state, turn).ok ? "defend" : "end" };
  const dice = actionsLeft(turn.activation) - kept;
  const open = dice > 0 && attacksOpen(state, turn).some(({ target }) => target === attack.target);
  return open ? { kind: "attack", target: attack.target, dice } : null;
}

/** Short numbers keep the file small, where the rules allow them. */
function pathOf(state: State, turn: Turn, move: Move): readonly Point[] {
  const path = move.path.slice(1);
  const short = path.map(({ x, y }) => ({ x: hundredths(x), y: hundredths(y) }));
  const plan = planMove(state, turn, short);
  return plan.ok && plan.value.actions === move.actions ? short : path;
}

export interface Roomy {
  readonly line: Line;
  /** The win chance after the worst drop that is a step out. */
  readonly worst: number;
}

/** The line as played by the drop that a slip spoils least. Null if any drop can slip out of its point. */
export function withRoom(state: State, line: Line, hasPoint: (line: Line) => boolean): Roomy | null {
  if (!line.moves) return { line, worst: line.chance };
  const spends = line.commands.filter(({ kind }) => kind === "raise");
  const table = after(state, spends);
  const turn = turnIn(table);
  const router = routerFor(table, turn);

  const dropAt = memoize(
    (goal: Point): Line | null => {
      const move = router.to(goal)?.move;
      if (!move) return null;
      const going: Command[] = [...spends, { kind: "move", path: pathOf(table, turn, move) }];
      const last = sameEnding(table, turnIn(after(state, going)), line);
      const played = last && lineOf(state, [...going, last]);
      return played && hasPoint(played) ? played : null;
    },
    { getCacheKey: ({ x, y }) => `${x} ${y}` },
  );

  // A charge is made by dropping the fighter on its enemy, so that drop must do if it gives the attack.
  const enemy = line.attack?.melee ? fighterOf(state, line.attack.target).at : null;
  const drops = (enemy && dropAt(enemy) ? [enemy] : around(line.end.at, SPREAD)).flatMap((goal) => {
    const aimed = dropAt(goal);
    const worst = aimed ? Math.min(...around(goal, 1).map((slip) => dropAt(slip)?.chance ?? -1)) : -1;
    return aimed && worst >= 0 ? { line: aimed, worst } : [];
  });
  return bestOf(drops, (drop) => drop.worst + drop.line.chance) ?? null;
}
