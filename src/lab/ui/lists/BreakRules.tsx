import { Hammer } from "lucide-react";
import { useState, type ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import type { HouseRules } from "../../../might/rules/options";
import type { BrokenRules } from "../../content/lists";
import { breakRefusal } from "../../store/lists/refusals";
import { BREAK_LENGTHS, BREAKING, useBreakLength } from "../../store/lists/searches";
import { usePlayThis } from "../search/play-this";
import { presentBroken } from "./broken";
import { Length } from "./Length";
import { SearchPanel } from "./SearchPanel";

interface Props {
  readonly id: string;
  readonly rules: HouseRules;
}

export function BreakRules({ id, rules }: Props): ReactNode {
  const { games } = useBreakLength();
  const [picked, setPicked] = useState<{ answer: BrokenRules; place: number } | null>(null);
  const play = usePlayThis();
  return (
    <SearchPanel
      label="Break my rules"
      icon={<Hammer />}
      searches={BREAKING}
      id={id}
      question={{ options: rules.options, games }}
      about="The computer searches for the strongest lists that these rules allow, the classes that are never worth taking, and the edge’s advantage."
      refusal={() => breakRefusal(rules.options)}
      isStale={({ options }) => !deepEqual(options, rules.options)}
      present={(answer) =>
        presentBroken(answer, {
          id,
          rules,
          place: picked?.answer === answer ? picked.place : 0,
          onPick: (place) => setPicked({ answer, place }),
          play,
        })
      }
    >
      <Length
        lengths={BREAK_LENGTHS}
        games={games}
        onChoose={(games) => useBreakLength.setState({ games })}
      />
    </SearchPanel>
  );
}
