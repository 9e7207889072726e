import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import './qr-code.css';

/** The encoder is fetched when a code first comes into view, which on a guest's phone may be never. */
export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const [draw, setDraw] = useState<typeof import('./qr-drawing.ts').qrDrawing>();
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      import('./qr-drawing.ts').then(
        ({ qrDrawing }) => setDraw(() => qrDrawing),
        // The link is shown beside it.
        () => {},
      );
    });
    if (svg.current) observer.observe(svg.current);
    return () => observer.disconnect();
  }, []);
  const drawing = useMemo(() => draw?.(text), [draw, text]);
  const size = drawing?.size ?? 1;
  return (
    <svg ref={svg} class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      {drawing && <path d={drawing.path} />}
    </svg>
  );
}
