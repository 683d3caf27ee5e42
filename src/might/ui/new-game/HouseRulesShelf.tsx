import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { OptionWords } from "../../../base/words/options";
import { Button } from "../../../shared/kit/Button";
import { Card, ItemTools, Shelf } from "../../../shared/library/Card";
import { useShelf } from "../../../shared/library/items";
import { HOUSE_RULES_FORMAT } from "../../files/items";
import { DEFAULT_OPTIONS, defaultOptions, type Options } from "../../rules/options";
import { draftOf } from "../../store/options-draft";
import { usePlannedGame } from "../../store/planned-game";
import { OPTION_WORDS } from "../../words/options";

const OPTIONS = Object.keys(DEFAULT_OPTIONS) as (keyof Options)[];

function settingOf(option: keyof Options, value: Options[keyof Options]): string {
  const { label, values }: OptionWords = OPTION_WORDS[option];
  if (typeof value === "boolean") return `${label}: ${value ? "on" : "off"}`;
  return `${label}: ${values?.[String(value)] ?? String(value)}`;
}

function changesIn(options: Options): string {
  // Missions are a change, but the round that they add is not another.
  const usual: Options = { ...defaultOptions(options.missions), missions: DEFAULT_OPTIONS.missions };
  const changes = OPTIONS.filter((option) => options[option] !== usual[option]).map((option) =>
    settingOf(option, options[option]),
  );
  return changes.join(" · ") || "The author’s game, unchanged.";
}

export function HouseRulesShelf(): ReactNode {
  const [, navigate] = useLocation();
  const { items, whole } = useShelf(HOUSE_RULES_FORMAT);
  function play(options: Options): void {
    usePlannedGame.setState({ options: draftOf(options) });
    navigate("/new");
  }
  return (
    <Shelf
      title="Your house rules"
      empty={whole ? "Change the house rules on the New game screen, and save them there under a name." : ""}
    >
      {items.map((item) => (
        <Card
          key={item.id}
          name={item.value.name}
          actions={
            <>
              <Button onClick={() => play(item.value.options)}>
                <Play /> Play
              </Button>
              <ItemTools format={HOUSE_RULES_FORMAT} item={item} />
            </>
          }
        >
          <p className="muted">{changesIn(item.value.options)}</p>
        </Card>
      ))}
    </Shelf>
  );
}
