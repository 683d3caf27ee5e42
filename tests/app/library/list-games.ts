/** Every game as the shelves would list it, in the tab that was loaded last. */
export async function lister() {
  const { followIndex, listed } = await import("../../../src/app/library/listing");
  return async () => {
    let games: Parameters<typeof listed>[0] = [];
    await followIndex((index) => void (games = index.games));
    return listed(games);
  };
}
