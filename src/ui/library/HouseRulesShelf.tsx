import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { DEFAULT_OPTIONS, type Options } from "../../rules/might/options";
import { useShelf } from "../../store/library";
import { usePlannedGame } from "../../store/planned-game";
import { OPTION_WORDS } from "../../words/might/options";
import { Button } from "../kit/Button";
import { Card, ItemTools, Shelf } from "./Card";

const OPTIONS = Object.keys(DEFAULT_OPTIONS) as (keyof Options)[];

function changesIn(options: Options): string {
  const changes = OPTIONS.filter((option) => options[option] !== DEFAULT_OPTIONS[option]).map((option) => {
    const value = options[option];
    return `${OPTION_WORDS[option].label}: ${value === true ? "on" : value === false ? "off" : String(value)}`;
  });
  return changes.join(" · ") || "The author’s game, unchanged.";
}

export function HouseRulesShelf(): ReactNode {
  const [, navigate] = useLocation();
  const { items, loaded } = useShelf("house-rules");
  function play(options: Options): void {
    usePlannedGame.setState({ options });
    navigate("/new");
  }
  return (
    <Shelf
      title="Your house rules"
      empty={loaded ? "Change the house rules on the New game screen, and save them there under a name." : ""}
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
              <ItemTools kind="house-rules" item={item} />
            </>
          }
        >
          <p className="muted">{changesIn(item.value.options)}</p>
        </Card>
      ))}
    </Shelf>
  );
}
