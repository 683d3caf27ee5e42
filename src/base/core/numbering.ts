import type { Side } from "./side";

export interface Numbered<Member> {
  readonly member: Member;
  readonly id: string;
  readonly side: Side;
  /** Tells apart the members of one name. */
  readonly number: number | null;
}

export function numbered<Member extends { readonly name: string }>(
  members: readonly Member[],
  side: Side,
): Numbered<Member>[] {
  return members.map((member, index) => {
    const namesakes = members.flatMap(({ name }, place) => (name === member.name ? [place] : []));
    const number = namesakes.length > 1 ? namesakes.indexOf(index) + 1 : null;
    return { member, id: `${side.toLowerCase()}${index + 1}`, side, number };
  });
}
