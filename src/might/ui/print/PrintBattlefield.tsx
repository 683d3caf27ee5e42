import { useMemo, useState, type ReactNode } from "react";
import { count } from "../../../base/words/numbers";
import { capital } from "../../../base/words/phrase";
import { shownTitle } from "../../../base/words/shown-name";
import { RuleRows } from "../../../shared/reference/RuleRows";
import { BOARD_SIZE, CENTRE } from "../../rules/board";
import { isWithin, OPTION_BOUNDS } from "../../rules/option-bounds";
import { terrainProblems } from "../../rules/room";
import { TERRAIN_KINDS, type Battlefield } from "../../rules/terrain";
import { KIND_EFFECTS, lookName } from "../../words/pieces";
import styles from "./Map.module.css";
import { MeasuredMap, Swatch } from "./MeasuredMap";
import { measured, tenths, type Measured } from "./measures";
import { Preview } from "./Preview";

interface Props {
  readonly battlefield: Battlefield;
  readonly firstDepth: number;
  readonly onClose: () => void;
}

const DEPTHS = OPTION_BOUNDS.deployDepth;
/** So many rows fit under a smaller map. With more, the map is as wide as the page and the table runs on. */
const FEW_PIECES = 20;
const HEAD = ["No.", "Piece", "Kind", "Size", "From west", "From north", "Corners (from west, from north)"];

function rowOf({ number, piece, size, middle, corners }: Measured): string[] {
  return [
    String(number),
    lookName(piece.look),
    capital(piece.kind),
    size,
    `${tenths(middle.x)}″`,
    `${tenths(middle.y)}″`,
    corners.map(({ x, y }) => `(${tenths(x)},\u00a0${tenths(y)})`).join(" ") || "Round",
  ];
}

export function PrintBattlefield({ battlefield: { name, terrain }, firstDepth, onClose }: Props): ReactNode {
  const [depth, setDepth] = useState(firstDepth);
  const [bad, setBad] = useState(false);
  const pieces = useMemo(() => measured(terrain), [terrain]);
  const draft = useMemo(() => terrainProblems(terrain).length > 0, [terrain]);

  function typeDepth(typed: number): void {
    const good = isWithin(typed, DEPTHS);
    setBad(!good);
    if (good) setDepth(typed);
  }

  return (
    <Preview
      title="Print the battlefield"
      onClose={onClose}
      tools={
        <>
          <label>
            Deployment depth{" "}
            <input
              type="number"
              min={DEPTHS.least}
              max={DEPTHS.most}
              step="any"
              defaultValue={depth}
              aria-invalid={bad}
              onChange={({ target }) => typeDepth(target.valueAsNumber)}
            />
          </label>
          <p role="status" className={bad ? "toned" : "muted"} data-tone="bad">
            {bad
              ? `A strip is ${DEPTHS.least}″ to ${DEPTHS.most}″ deep. The map still shows ${depth}″.`
              : "A4 or Letter."}
          </p>
        </>
      }
    >
      <section className={styles.map} aria-label="Measured map" data-one-page={pieces.length <= FEW_PIECES}>
        <header>
          <h2 className="name">{shownTitle(name) || "Unnamed"}</h2>
          <p>
            {BOARD_SIZE}″ square · {count(terrain.length, "piece")} · Each square is 1″. Measure to the middle
            of a piece from the west and north edges, then turn it to meet its corners.
            {draft && " Draft: it leaves too little room for a game."}
          </p>
        </header>
        <MeasuredMap pieces={pieces} depth={depth} />
        <ul>
          {TERRAIN_KINDS.map((kind) => (
            <li key={kind}>
              <Swatch of={kind} /> <b>{capital(kind)}:</b> {KIND_EFFECTS[kind]}
            </li>
          ))}
          <li>
            <Swatch of="shrine" /> <b>Shrine 1:</b> {CENTRE.x}″ from every edge.
          </li>
          <li>
            <Swatch of="strip" /> <b>Strips:</b> {depth}″ deep. Use two opposite.
          </li>
        </ul>
        {pieces.length > 0 && <RuleRows table={{ head: HEAD, rows: pieces.map(rowOf) }} />}
      </section>
    </Preview>
  );
}
