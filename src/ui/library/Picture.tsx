import type { ReactNode } from "react";
import type { Battlefield } from "../../rules/might/terrain";
import { BattlefieldPicture } from "../kit/BattlefieldPicture";
import { InSight } from "../kit/InSight";

export function Picture({ battlefield }: { readonly battlefield: Battlefield }): ReactNode {
  return (
    <InSight>
      <BattlefieldPicture battlefield={battlefield} pixels={224} />
    </InSight>
  );
}
