import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

export interface Box {
  width: number;
  height: number;
  pixelRatio: number;
}

/** An element's size in CSS pixels, kept up to date. It is 0×0 on the first render. */
export function useBox(element: RefObject<HTMLElement | null>): Box {
  const [box, setBox] = useState<Box>({ width: 0, height: 0, pixelRatio: devicePixelRatio });
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return undefined;
    const measure = (): void =>
      setBox({ width: target.clientWidth, height: target.clientHeight, pixelRatio: devicePixelRatio });
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    // A move to another monitor changes the ratio and not the size.
    const sameRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    sameRatio.addEventListener('change', measure);
    measure();
    return () => {
      observer.disconnect();
      sameRatio.removeEventListener('change', measure);
    };
  }, [box.pixelRatio]);
  return box;
}
