// A browser translates a page by replacing, moving and rewriting its text nodes, while React goes on updating the
// ones that it made. So we note what anyone else does to text, and undo it just before React next changes that
// sentence. The browser then translates the new sentence.

/* eslint-disable @typescript-eslint/unbound-method -- each DOM method taken here is called on a node. */
import { must } from "../../base/core/result";

/** The children that React gave each translated element. */
const originalChildren = new WeakMap<Node, readonly Node[]>();
const originalParent = new WeakMap<Node, Node>();
const originalText = new WeakMap<Node, string>();

const { insertBefore, removeChild } = Node.prototype;

let everTranslated = false;
let translating = false;

function touchesText({ type, removedNodes }: MutationRecord): boolean {
  return type === "characterData" || [...removedNodes].some((node) => node instanceof Text);
}

function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    const added = new Set<Node>(addedNodes);
    children = children.filter((child) => !added.has(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function remember(records: readonly MutationRecord[]): void {
  const changes = new Map<Node, MutationRecord[]>();
  for (const record of records) {
    const { target, oldValue } = record;
    if (oldValue !== null && !originalText.has(target)) originalText.set(target, oldValue);
    const parent = oldValue === null ? target : target.parentNode;
    if (parent) changes.set(parent, [...(changes.get(parent) ?? []), record]);
  }
  for (const [parent, made] of changes) {
    if (originalChildren.has(parent) || !made.some(touchesText)) continue;
    const children = childrenBefore(parent, made);
    originalChildren.set(parent, children);
    for (const child of children) originalParent.set(child, parent);
    everTranslated = true;
  }
}

/** Moves as little as it can, because a moved element loses the focus. */
function restore(parent: Node): void {
  const children = originalChildren.get(parent);
  if (!children) return;
  originalChildren.delete(parent);
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    const occupant = parent.childNodes[index] ?? null;
    if (occupant !== child) insertBefore.call(parent, child, occupant);
    const text = originalText.get(child);
    if (child instanceof Text && text !== undefined) child.data = text;
    originalParent.delete(child);
    originalText.delete(child);
  });
}

/** A sentence can span elements, as in "Roll <b>3</b> dice", so whatever holds the node is restored too. */
function restoreAround(start: Node): void {
  for (let node: Node | null = start; node; node = originalParent.get(node) ?? node.parentNode) restore(node);
}

/** Browsers translate from outside the page. A script inside it is known by its <font>, which we never use. */
function isTranslator(inserted: unknown): boolean {
  if (!translating && inserted instanceof Element && inserted.localName === "font") {
    translating = true;
    queueMicrotask(() => (translating = false));
  }
  return translating;
}

/** Call before the first render. It wraps the five ways in which React changes children and text. */
export function allowTranslation(page: Node): void {
  const observer = new MutationObserver(remember);
  observer.observe(page, { subtree: true, childList: true, characterDataOldValue: true });

  function wrapped<Args extends unknown[], Value>(
    change: (this: Node, ...args: Args) => Value,
  ): (this: Node, ...args: Args) => Value {
    return function (...args) {
      if (isTranslator(args[0])) return change.apply(this, args);
      const unseen = observer.takeRecords();
      if (unseen.length > 0) remember(unseen);
      if (everTranslated) restoreAround(this);
      const value = change.apply(this, args);
      // Our own changes are not to be undone.
      observer.takeRecords();
      return value;
    };
  }

  Object.assign(Node.prototype, {
    appendChild: wrapped(Node.prototype.appendChild),
    insertBefore: wrapped(insertBefore),
    removeChild: wrapped(removeChild),
  });
  for (const property of ["nodeValue", "textContent"]) {
    const { set } = must(Object.getOwnPropertyDescriptor(Node.prototype, property), property);
    Object.defineProperty(Node.prototype, property, { set: wrapped(must(set, property)) });
  }
}
