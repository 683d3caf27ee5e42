import { ArrowLeft } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import { Link } from "wouter";
import type { AnyItem, ItemFormat } from "../../../base/files/items";
import { capital } from "../../../base/words/phrase";
import { buttonClass } from "../../kit/Button";
import { HomeLink } from "../../kit/Message";
import { useShelf } from "../../library/items";
import { pluralOf, tabOf } from "../../library/kinds";
import { NoSuch } from "../../library/NoSuch";

export interface OfKind {
  /** What one thing on the shelf is called. */
  readonly kind: string;
}

export function ShelfLink({ kind }: OfKind): ReactNode {
  return (
    <Link href={`/library/${tabOf(kind)}`} className={buttonClass("quiet")}>
      <ArrowLeft /> {capital(pluralOf(kind))}
    </Link>
  );
}

function NotOnShelf({ kind, noun }: OfKind & { readonly noun: string }): ReactNode {
  return (
    <NoSuch
      kind={noun}
      actions={
        <>
          <ShelfLink kind={kind} />
          <HomeLink look="primary" />
        </>
      }
    />
  );
}

export interface EditorProps<T> {
  readonly id: string;
  readonly saved: T;
  /** What other parts add to it. */
  readonly children: ReactNode;
}

/** The screen that opens an item of this format in `Editor`, once its shelf has loaded. */
export function editorFor<T extends AnyItem>(
  format: ItemFormat<T>,
  Editor: ComponentType<EditorProps<T>>,
): (props: Omit<EditorProps<T>, "saved">) => ReactNode {
  return function StoredEditor(props) {
    const { items, loaded } = useShelf(format);
    const item = items.find(({ id }) => id === props.id);
    if (item) return <Editor key={item.id} {...props} saved={item.value} />;
    return loaded && <NotOnShelf kind={format.kind} noun={format.noun} />;
  };
}
