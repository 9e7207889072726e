/**
 * What would trouble someone on the screen as it is now, or in what covers it. It runs in the page, so it can
 * use nothing from around it.
 */
export function screenFaults({ width, cover }: { width: number; cover: string }): string[] {
  const LEAST_TEXT = 12;
  const LEAST_TARGET = 44;
  const faults: string[] = [];
  const root = [...document.querySelectorAll(cover)].at(-1) ?? document.body;
  const style = (element: Element) => getComputedStyle(element);
  const report = (fault: string, element: Element) => {
    const words = (element.ariaLabel ?? element.textContent ?? '').trim().slice(0, 30);
    faults.push(
      `${fault}: ${element.parentElement?.closest('[class]')?.classList[0]} > ${element.className || element.localName} "${words}"`,
    );
  };
  const lineage = (element: Element | null): Element[] =>
    !element ? [] : element === root ? [root] : [element, ...lineage(element.parentElement)];
  const isSeen = (element: Element) =>
    element.getClientRects().length > 0 &&
    !element.closest('details:not([open]) > :not(summary), [role=grid], .cm-scroller') &&
    lineage(element).every((box) => style(box).visibility === 'visible' && style(box).clipPath !== 'inset(50%)');

  const hasEdge = (box: Element) => Number.parseFloat(style(box).borderLeftWidth) > 0;

  /** Whether this spills out of its own frame, or is cut off by the screen's side or a box that cannot scroll. */
  function isCut(rect: DOMRect, element: Element): boolean {
    // Letters do not fill the height of their line.
    const slack = { x: 1.5, y: rect.height / 4 };
    const canScroll = { x: false, y: false };
    for (const box of lineage(element)) {
      const edge = box.getBoundingClientRect();
      const { display, overflowX, overflowY, position } = style(box);
      const isOut = {
        x: rect.left < edge.left - slack.x || rect.right > edge.right + slack.x,
        y: rect.top < edge.top - slack.y || rect.bottom > edge.bottom + slack.y,
      };
      for (const [axis, overflow] of [
        ['x', overflowX],
        ['y', overflowY],
      ]) {
        canScroll[axis] ||= /auto|scroll/.test(overflow);
        const cuts =
          /hidden|clip/.test(overflow) || ((box === element || box === element.parentElement) && hasEdge(box));
        // A word that is too long for its box runs into whatever is beside it.
        const holds = axis === 'x' && box === element && display === 'block';
        if ((cuts || holds) && isOut[axis] && !canScroll[axis]) return true;
      }
      if (position === 'fixed') break;
    }
    return !canScroll.x && (rect.left < -slack.x || rect.right > width + slack.x);
  }

  scrollTo(0, 0);
  if (document.documentElement.scrollWidth > width + 1) faults.push('the page is wider than the screen');

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement as Element;
    if (!walker.currentNode.textContent?.trim() || !isSeen(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    if (Number.parseFloat(style(element).fontSize) < LEAST_TEXT) report('small text', element);
    if ([...range.getClientRects()].some((rect) => rect.width > 0 && isCut(rect, element)))
      report('clipped text', element);
  }

  for (const control of root.querySelectorAll('button, a[href], input, select, textarea, summary')) {
    if (!isSeen(control) || control.matches('[type=radio]:disabled, [type=checkbox]:disabled')) continue;
    const target = (control.matches('[type=checkbox]') && control.closest('label')) || control;
    const size = target.getBoundingClientRect();
    const isInSentence = style(target).display === 'inline';
    if (!isInSentence && Math.min(size.width, size.height) < LEAST_TARGET - 0.5)
      report('small target', target.closest('label') ?? target);
    const isTouched = (block: ScrollLogicalPosition) => {
      target.scrollIntoView({ block, inline: 'nearest' });
      const [{ x, y, width, height }] = target.getClientRects();
      return target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const middle = new DOMRect(size.x + size.width / 2, size.y + size.height / 2);
    if (isCut(middle, target) || !(isTouched('nearest') || isTouched('center')))
      report('unreachable', target.closest('label') ?? target);
  }
  for (const box of root.querySelectorAll('*')) if (box.scrollTop + box.scrollLeft > 0) box.scrollTo(0, 0);
  scrollTo(0, 0);

  if (matchMedia('(forced-colors: active)').matches) {
    const look = (element: Element) => {
      const { outline, border, backgroundColor, backgroundPosition, color } = style(element);
      // A fill of the page's own colour shows no more than none does.
      const fill = backgroundColor.match(/\d+/g)?.slice(0, 3);
      return [outline, border, fill, backgroundPosition, color].join();
    };
    for (const chosen of root.querySelectorAll('input:checked:enabled, [aria-pressed=true], [aria-current=true]')) {
      const element = chosen.matches('[type=radio]') ? (chosen.closest('label') ?? chosen) : chosen;
      if (!isSeen(element)) continue;
      // The same thing, not chosen.
      const twin = element.cloneNode() as Element;
      for (const mark of ['data-chosen', 'data-on', 'aria-pressed', 'aria-current']) twin.removeAttribute(mark);
      element.after(twin);
      if (look(twin) === look(element)) report('state does not show', element);
      twin.remove();
    }
  }
  return faults;
}
