// Prints how the ready forces fare on each ready map: npx tsx tests/grid/content/balance.ts [GAMES]
import { COMPANY, LEGION } from "../../../src/grid/content/forces";
import { MAPS } from "../../../src/grid/content/maps";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { greedyPlayer, playOut } from "../rules/players";

const games = Number(process.argv[2] ?? 200);

for (const { map } of MAPS) {
  const player = greedyPlayer(map);
  const results = Array.from({ length: games }, (_, seed) => {
    const legion = seed % 2 === 0 ? "A" : "B";
    const forces = legion === "A" ? { A: LEGION, B: COMPANY } : { A: COMPANY, B: LEGION };
    const { state, winner } = playOut({ ...GRID_SETUP, map, forces }, player, seed);
    return { turns: state.round, won: winner === legion };
  });
  const turns = results.map((each) => each.turns).sort((one, other) => one - other);
  const usual = turns.filter((each) => each >= 4 && each <= 7).length;
  const wins = results.filter(({ won }) => won).length;
  console.log(
    `${map.name}: of ${games} games, ${usual} last 4 to 7 turns (median ${turns[Math.floor(games / 2)]}) and the Legion wins ${wins}`,
  );
}
