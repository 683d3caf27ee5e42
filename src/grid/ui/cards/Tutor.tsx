import type { ReactNode } from "react";
import { TutorCard } from "../../../shared/table/computer/TutorCard";
import { useSession } from "../context";
import { showCommand } from "../marks/hint";

export function Tutor(): ReactNode {
  return <TutorCard session={useSession()} show={showCommand} />;
}
