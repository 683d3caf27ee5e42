import type { ReactNode } from "react";
import { LEAST_SIZE, MOST_SIZE } from "../../../rules/grid/map";

const SIZES = Array.from({ length: MOST_SIZE - LEAST_SIZE + 1 }, (_, index) => LEAST_SIZE + index);

interface Props {
  readonly size: number;
  readonly onChoose: (size: number) => void;
}

export function SizeList({ size, onChoose }: Props): ReactNode {
  return (
    <select aria-label="Size" value={size} onChange={({ target }) => onChoose(Number(target.value))}>
      {SIZES.map((each) => (
        <option key={each} value={each}>
          {each} by {each} squares
        </option>
      ))}
    </select>
  );
}
