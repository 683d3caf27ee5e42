import { Calculator } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Button } from "../../../shared/kit/Button";
import type { Options } from "../../rules/options";

/** Opens the calculator on a game's own rules. */
export function CalculatorLink({ options }: { readonly options: Options }): ReactNode {
  const [, navigate] = useLocation();
  async function open(): Promise<void> {
    (await import("../../store/odds")).askByCopy({ name: "The game’s own rules", options });
    navigate("/odds");
  }
  return (
    <>
      <Button onClick={() => void open()}>
        <Calculator /> Attack calculator
      </Button>
      <p>The odds of any attack by this game’s rules.</p>
    </>
  );
}
