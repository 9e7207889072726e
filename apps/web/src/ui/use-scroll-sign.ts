import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const LOOK_AGAIN_MS = 200;
/** Less than this is padding, or rounding. */
const LEAST_MORE_PX = 6;

/** For a box that scrolls, since a phone draws no scroll bar. Its edge fades on the side where there is more. */
export function useScrollSign<Box extends HTMLElement>(): RefObject<Box | null> {
  const ref = useRef<Box>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      const box = ref.current;
      box?.toggleAttribute('data-more-below', box.scrollHeight - box.clientHeight - box.scrollTop > LEAST_MORE_PX);
      box?.toggleAttribute('data-more-beside', box.scrollWidth - box.clientWidth - box.scrollLeft > LEAST_MORE_PX);
    }, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  return ref;
}
