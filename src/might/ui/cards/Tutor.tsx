import type { ReactNode } from "react";
import { TutorCard } from "../../../shared/table/computer/TutorCard";
import { useSession } from "../context";
import { show } from "./Advice";

export function Tutor(): ReactNode {
  return <TutorCard session={useSession()} show={show} />;
}
