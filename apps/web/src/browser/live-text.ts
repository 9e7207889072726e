/**
 * A browser's translator swaps each text node for a `<font>`, and Preact goes on writing to the node that is gone.
 * This puts the node back, empty, beside its translation. Once it is written to or removed, the translation goes.
 */
export function keepTextLive(root: Element): void {
  const translations = new WeakMap<Node, { font: Element; original: string }>();
  const sources = new WeakMap<Node, Text>();

  const adopt = (text: Text, font: Element): void => {
    translations.set(text, { font, original: text.data });
    sources.set(font, text);
    text.data = '';
    font.before(text);
  };
  const restore = (text: Text): void => {
    const translation = translations.get(text);
    if (!translation) return;
    translations.delete(text);
    sources.delete(translation.font);
    translation.font.remove();
    text.data ||= translation.original;
  };
  const isNewFont = (node: Node | null): node is Element => node?.nodeName === 'FONT' && !sources.has(node);

  const observer = new MutationObserver((records) => {
    for (const { target, removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      if (target instanceof Text) restore(target);
      for (const node of removedNodes) {
        const source = sources.get(node);
        if (source) {
          // The reader asked for the original again.
          for (const added of addedNodes) if (added !== source) added.parentNode?.removeChild(added);
          restore(source);
        } else if (node instanceof Text) {
          const font = [...addedNodes, previousSibling, nextSibling].find(isNewFont);
          if (font && !node.isConnected) adopt(node, font);
          else restore(node);
        }
      }
    }
    // Those of its own making.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
