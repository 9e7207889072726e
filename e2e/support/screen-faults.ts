export interface Viewing {
  width: number;
  height: number;
  /** Selects something that is meant to hide the rest, and is then all that is looked at. */
  cover: string;
  /** Nobody scrolls a projector, or taps it. */
  isProjected: boolean;
}

/** What would trouble someone on the screen as it is now. It runs in the page, so it can use nothing from around it. */
export function screenFaults({ width, height, cover, isProjected }: Viewing): string[] {
  const LEAST_TEXT = 12;
  const LEAST_TARGET = 44;
  /** Boards are drawn, and the code editor scrolls as editors do. */
  const UNREAD = 'details:not([open]) > :not(summary), [role=grid], .cm-scroller';
  /** They are over in a moment, and meant to be in the way. */
  const PASSING = '.egg-banner, .confetti, .caller';
  /** On a projector: one scrolls by itself, and the other is for whoever holds the mouse. */
  const BELOW_THE_FOLD = '.score-table, .results-summary';

  const faults = new Set<string>();
  const root = [...document.querySelectorAll(cover)].at(-1) ?? document.body;
  const remembered = <Value>(work: (element: Element) => Value) => {
    const known = new Map<Element, Value>();
    return (element: Element) => (known.get(element) ?? known.set(element, work(element)).get(element)) as Value;
  };
  const style = remembered((element) => getComputedStyle(element));
  const lineage: (element: Element) => Element[] = remembered((element) =>
    element === root || !element.parentElement ? [element] : [element, ...lineage(element.parentElement)],
  );
  const isShown = remembered((box) => style(box).visibility === 'visible' && style(box).clipPath !== 'inset(50%)');
  const isSeen = (element: Element) =>
    element.getClientRects().length > 0 && !element.closest(UNREAD) && lineage(element).every(isShown);
  const nameOf = (element: Element) =>
    `${element.parentElement?.closest('[class]')?.classList[0]} > ${element.classList[0] ?? element.localName}`;
  const report = (fault: string, element: Element) =>
    faults.add(
      `${fault}: ${nameOf(element)} "${(element.ariaLabel ?? element.textContent ?? '').trim().slice(0, 30)}"`,
    );

  const hasEdge = (box: Element) => Number.parseFloat(style(box).borderLeftWidth) > 0;
  /** A dialog is expected to scroll. Any other box needs the fading edge of `useScrollSign`. */
  const showsThatItScrolls = (box: Element) => box.matches('.dialog-body') || style(box).maskImage !== 'none';

  /** Whether this spills out of its own frame, is cut off by a box or the screen, or is scrolled away with no sign. */
  function lossOf(rect: DOMRect, element: Element): 'clipped' | 'hidden' | undefined {
    // Letters do not fill the height of their line.
    const slack = { x: 1.5, y: rect.height / 4 };
    const mayScroll = !isProjected || element.closest(BELOW_THE_FOLD) !== null;
    const canScroll = { x: false, y: false };
    for (const box of lineage(element)) {
      const edge = box.getBoundingClientRect();
      const isOut = {
        x: rect.left < edge.left - slack.x || rect.right > edge.right + slack.x,
        y: rect.top < edge.top - slack.y || rect.bottom > edge.bottom + slack.y,
      };
      for (const axis of ['x', 'y'] as const) {
        const overflow = style(box)[axis === 'x' ? 'overflowX' : 'overflowY'];
        const scrolls = /auto|scroll/.test(overflow);
        const isLost = isOut[axis] && !canScroll[axis];
        canScroll[axis] ||= scrolls;
        if (!isLost) continue;
        // A strip of keys may go on sideways, but nothing that is read.
        const isKept = mayScroll && showsThatItScrolls(box) && (axis === 'y' || element.closest('button') !== null);
        if (scrolls && !isKept) return 'hidden';
        const isFrame = (box === element || box === element.parentElement) && hasEdge(box);
        // A word that is too long for its box runs into whatever is beside it.
        const holds = axis === 'x' && box === element && style(box).display === 'block';
        if (!scrolls && (overflow !== 'visible' || isFrame || holds)) return 'clipped';
      }
      if (style(box).position === 'fixed') break;
    }
    if (!mayScroll && rect.bottom > height + slack.y) return 'hidden';
    return !canScroll.x && (rect.left < -slack.x || rect.right > width + slack.x) ? 'clipped' : undefined;
  }

  const isOpaque = remembered((box) => {
    const alpha = Number(style(box).backgroundColor.match(/[\d.]+/g)?.[3] ?? 1);
    return alpha * Number(style(box).opacity) > 0.7 && !box.closest(PASSING);
  });

  /** What lies over the start, the middle or the end of one of these lines. */
  function coverOf(lines: Range, element: Element): Element | undefined {
    for (const { left, top, width, height } of lines.getClientRects()) {
      for (const share of [0.1, 0.5, 0.9]) {
        const pile = document.elementsFromPoint(left + width * share, top + height / 2);
        const above = pile.slice(0, Math.max(0, pile.indexOf(element)));
        const found = above.find((box) => isOpaque(box) && !box.contains(element) && !element.contains(box));
        if (found) return found;
      }
    }
    return undefined;
  }

  /** Whether a line ends in the middle of a word. A link may, and so may a made-up word. */
  function breaksWord(lines: Range): boolean {
    const words = String(lines);
    if (lines.getClientRects().length < 2 || words.includes('/') || document.documentElement.lang === 'en-XA')
      return false;
    const range = lines.cloneRange();
    return [...words.matchAll(/\p{Script=Latin}+/gu)].some(({ 0: word, index }) => {
      range.setStart(lines.startContainer, index);
      range.setEnd(lines.startContainer, index + word.length);
      return [...range.getClientRects()].filter((part) => part.width > 0).length > 1;
    });
  }

  function rewind(): void {
    for (const box of root.querySelectorAll('*')) if (box.scrollTop + box.scrollLeft > 0) box.scrollTo(0, 0);
    scrollTo(0, 0);
  }

  const texts: [Range, Element][] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement as Element;
    if (!walker.currentNode.textContent?.trim() || !isSeen(element)) continue;
    const lines = document.createRange();
    lines.selectNodeContents(walker.currentNode);
    texts.push([lines, element]);
  }

  scrollTo(0, 0);
  if (document.documentElement.scrollWidth > width + 1) faults.add('the page is wider than the screen');
  for (const [lines, element] of texts) {
    if (Number.parseFloat(style(element).fontSize) < LEAST_TEXT) report('small text', element);
    const loss = [...lines.getClientRects()].map((rect) => rect.width > 0 && lossOf(rect, element)).find(Boolean);
    if (loss) report(`${loss} text`, element);
    if (breaksWord(lines)) report('broken word', element);
  }

  // What lets taps through, as a toast does, can still be in the way of the eye.
  const solid = document.head.appendChild(document.createElement('style'));
  solid.textContent = '* { pointer-events: auto !important }';
  for (const [lines, element] of texts) {
    const { top, bottom } = lines.getBoundingClientRect();
    if (top >= 0 && bottom <= height && !coverOf(lines, element)) continue;
    if (!isProjected) element.scrollIntoView({ block: 'center' });
    const over = coverOf(lines, element);
    // On a full screen a toast has to lie over something, but never over a player or a control.
    if (over && (!over.closest('.toast') || element.closest('li, button, label')))
      report(`covered text, under ${nameOf(over)}`, element);
  }
  solid.remove();
  rewind();

  for (const control of root.querySelectorAll('button, a[href], input, select, textarea, summary')) {
    if (!isSeen(control) || control.matches('[type=radio]:disabled, [type=checkbox]:disabled')) continue;
    const target = (control.matches('[type=checkbox]') && control.closest('label')) || control;
    const size = target.getBoundingClientRect();
    // Seven fingers do not fit across the narrowest phone.
    const least = width < 360 && target.closest('.calendar') ? width / 9 : LEAST_TARGET - 0.5;
    const isInSentence = style(target).display === 'inline';
    if (!isProjected && !isInSentence && Math.min(size.width, size.height) < least)
      report('small target', target.closest('label') ?? target);
    const isTouched = (block: ScrollLogicalPosition) => {
      target.scrollIntoView({ block, inline: 'nearest' });
      const [{ x, y, width, height }] = target.getClientRects();
      return target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const middle = new DOMRect(size.x + size.width / 2, size.y + size.height / 2);
    if (lossOf(middle, target) === 'clipped' || !(isTouched('nearest') || isTouched('center')))
      report('unreachable', target.closest('label') ?? target);
  }
  rewind();

  if (matchMedia('(forced-colors: active)').matches) {
    const look = (element: Element) => {
      const { outline, border, backgroundColor, backgroundPosition, color } = style(element);
      // A fill of the page's own colour shows no more than none does.
      const fill = backgroundColor.match(/\d+/g)?.slice(0, 3);
      return [outline, border, fill, backgroundPosition, color].join();
    };
    for (const chosen of root.querySelectorAll('input:checked:enabled, [aria-pressed=true], [aria-current=true]')) {
      // These are unseen, and their label shows the state.
      const element = chosen.matches('[type=radio], .choice input') ? (chosen.closest('label') ?? chosen) : chosen;
      if (!isSeen(element)) continue;
      // The same thing, not chosen.
      const twin = element.cloneNode() as Element;
      for (const mark of ['data-chosen', 'data-on', 'aria-pressed', 'aria-current']) twin.removeAttribute(mark);
      element.after(twin);
      if (look(twin) === look(element)) report('state does not show', element);
      twin.remove();
    }
  }
  return [...faults];
}
