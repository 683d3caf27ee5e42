// A game without missions never loads their screens.
import { lazily } from "../../../shared/kit/lazily";

export const LootCard = lazily(async () => (await import("./AskCards")).LootCard);
export const MarkCard = lazily(async () => (await import("./AskCards")).MarkCard);
export const MissionTools = lazily(async () => (await import("./MissionTools")).MissionTools);
export const PeekCard = lazily(async () => (await import("./PeekCard")).PeekCard);
export const PickCard = lazily(async () => (await import("./PickCard")).PickCard);
