import { useState, type ReactNode } from "react";
import { opponent, type Side } from "../../../base/core/side";
import { count } from "../../../base/words/numbers";
import { capital } from "../../../base/words/phrase";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card, CardTitle, Hint } from "../../../shared/table/Card";
import { leadersOf } from "../../missions/field";
import type { Command } from "../../rules/command";
import { lootable, markable } from "../../rules/mission-moments";
import type { State } from "../../rules/state";
import { fighterName, shrinesNamed } from "../../words/names";
import { CommandButton, useView } from "../context";
import { countersInWords } from "../marks/markers";
import styles from "./AskCards.module.css";

interface Option<Value> {
  readonly value: Value;
  readonly name: string;
  readonly detail: string;
}

interface AnyOfProps<Value> {
  readonly options: readonly Option<Value>[];
  readonly initially: readonly Value[];
  readonly command: (chosen: readonly Value[]) => Command;
  readonly caption: (chosen: readonly Value[]) => string;
}

/** Tick any, or none, and confirm. */
function AnyOf<Value extends string | number>(props: AnyOfProps<Value>): ReactNode {
  const { options, initially, command, caption } = props;
  const [ticked, setTicked] = useState(initially);
  const chosen = options.map(({ value }) => value).filter((value) => ticked.includes(value));
  return (
    <>
      <div className={styles.choices}>
        {options.map(({ value, name, detail }) => (
          <label key={value}>
            <input
              type="checkbox"
              checked={chosen.includes(value)}
              onChange={({ target }) =>
                setTicked(target.checked ? [...chosen, value] : chosen.filter((each) => each !== value))
              }
            />
            <span>
              <b>{name}</b> <small>{detail}</small>
            </span>
          </label>
        ))}
      </div>
      <CommandButton look="primary" shortcut="Space" command={command(chosen)}>
        {caption(chosen)}
      </CommandButton>
    </>
  );
}

export function MarkCard({ side }: { readonly side: Side }): ReactNode {
  const view = useView();
  const allowed = markable(view, side);
  const options = leadersOf(view.fighters, opponent(side))
    .filter(({ unit }) => allowed.includes(unit.id))
    .map(({ unit, command }) => ({
      value: unit.id,
      name: fighterName(unit),
      detail: `Command ${command} · ${unit.might} Might left`,
    }));
  return (
    <Card label="Assassination" tone={side}>
      <CardTitle>Mark enemy leaders</CardTitle>
      <Hint>
        Kill a marked leader to score its Command. Each later round that it starts alive pays your opponent 1
        VP, up to its Command. <RuleLink rule="S10" />
      </Hint>
      <AnyOf
        key={side}
        options={options}
        initially={allowed}
        command={(fighters) => ({ kind: "mark", fighters })}
        caption={({ length }) => (length > 0 ? `Mark ${count(length, "leader")}` : "Mark nobody")}
      />
    </Card>
  );
}

function lostWith(view: State, marker: number): string {
  const lost = countersInWords(view, marker);
  return lost.length > 0 ? `${lost.join(" and ")} would be lost` : "Yours two rounds running";
}

export function LootCard({ side }: { readonly side: Side }): ReactNode {
  const view = useView();
  const options = lootable(view, side).map((marker) => ({
    value: marker,
    name: capital(shrinesNamed([marker])),
    detail: lostWith(view, marker),
  }));
  return (
    <Card label="Looters" tone={side}>
      <CardTitle>Loot any shrines?</CardTitle>
      <Hint>
        A looted shrine is gone for good: it gives no more Fate or VP to either side. <RuleLink rule="S12" />
      </Hint>
      <AnyOf
        key={`${side} ${view.round}`}
        options={options}
        initially={[]}
        command={(markers) => ({ kind: "loot", markers })}
        caption={(markers) => (markers.length > 0 ? `Loot ${shrinesNamed(markers)}` : "Loot nothing")}
      />
    </Card>
  );
}
