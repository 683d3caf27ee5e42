// Imitations of the ways in which browsers translate a page. Each runs in the page, and "translates" into capitals.

export const STYLES = ["fonts", "sentences", "in place"] as const;

/** Translates whatever is new, and goes on doing so as the page changes. */
export function startTranslating(style: (typeof STYLES)[number]) {
  const written = new WeakMap<Node, string>();

  function font(words: string) {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    inner.append(words.toUpperCase());
    outer.append(inner);
    return outer;
  }

  function translate(text: Text) {
    if (style === "fonts") {
      text.parentNode!.insertBefore(font(text.data), text);
      text.parentNode!.removeChild(text);
      return;
    }
    // Neighbours, figures among them, are run together into one sentence.
    let words = text.data;
    while (text.nextSibling instanceof Text) {
      words += text.nextSibling.data;
      text.nextSibling.remove();
    }
    if (style === "sentences") return text.replaceWith(font(words));
    text.data = words.toUpperCase();
    written.set(text, text.data);
  }

  function translateAll() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      const isDone = !text.isConnected || written.get(text) === text.data;
      if (!isDone && !text.parentElement!.closest("font, script, noscript, textarea, svg")) translate(text);
    }
  }

  translateAll();
  new MutationObserver(translateAll).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}
