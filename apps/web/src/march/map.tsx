import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import hero from '../art/hero.svg';
import logo from '../art/logo.svg';
import { placed } from '../art/pen.ts';
import { drawProtester } from '../art/protester.ts';
import { siteUrl } from '../browser/site.ts';
import { placeName } from '../games/eggs/places.tsx';
import { CHAPTER_LENGTH, MARCH_LENGTH, marchProgress, nextPlaza, totalStars } from '../shell/march-progress.ts';
import { Preferences } from '../shell/preferences.tsx';
import { Drawing } from '../ui/drawing.tsx';
import { Icon } from '../ui/icon.tsx';
import { linkTo } from './address.ts';
import { ENDLESS_GRADES, endlessStop, gradeName } from './endless.tsx';
import { movesIn } from './kept.ts';
import { drawStretch, STOPS, STRETCH } from './map-art.ts';
import { marchersAfter } from './marchers.ts';
import { PLAZAS } from './plazas.ts';
import { NO_MOVES } from './position.ts';
import { Star, Stars } from './stars.tsx';
import { CHAPTERS, type Chapter, ending } from './story.ts';
import './map.css';

/** So that one plaza is never a wall. */
const OPEN_AHEAD = 3;

export function MarchMap(): VNode {
  const progress = marchProgress();
  const { stars } = progress;
  const unwon = PLAZAS.filter(({ id }) => !stars[id]).slice(0, OPEN_AHEAD);
  // A friend's link opens any plaza, and whoever has begun one must be able to get back to it.
  const isBegun = (id: number): boolean => movesIn(String(id)) !== NO_MOVES;
  const isOpen = (id: number): boolean =>
    Boolean(stars[id] ?? stars[id - 1]) || isBegun(id) || unwon.some((plaza) => plaza.id === id);
  const next = nextPlaza(progress);
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const here = page.current?.querySelector('[aria-current]')?.closest('section') ?? page.current?.lastElementChild;
    if (next !== 1) here?.scrollIntoView({ block: 'center' });
    page.current?.querySelector<HTMLElement>('.march-go a')?.focus({ preventScroll: true });
  }, []);
  return (
    <>
      <header class="march-bar">
        <a href={siteUrl.href}>
          <img src={logo} alt={t`Home`} width={40} height={40} />
        </a>
        <h1>{t`The March`}</h1>
        <span role="img" aria-label={t`${{ stars: totalStars(progress) }} of ${{ all: 3 * MARCH_LENGTH }} stars`}>
          <Star /> {totalStars(progress)}
        </span>
        <Preferences />
      </header>
      <main ref={page} class="march-map">
        <p>{t`Sixty plazas to the Cámara Secreta, and you never have to guess.`}</p>
        {CHAPTERS.map((chapter, index) => (
          <Stretch key={chapter.place} chapter={chapter} index={index} next={next} isOpen={isOpen} />
        ))}
        <Camara isOpen={stars[MARCH_LENGTH] !== undefined} />
        {next && (
          <div class="march-go">
            <a class="button" data-tone="primary" data-size="large" href={linkTo(next)}>
              <Icon name="play" />
              {next === 1 ? t`Set off` : t`Plaza ${{ number: next }}`}
            </a>
          </div>
        )}
      </main>
    </>
  );
}

interface StretchProps {
  chapter: Chapter;
  index: number;
  next: number | undefined;
  isOpen(id: number): boolean;
}

function Stretch({ chapter, index, next, isOpen }: StretchProps): VNode {
  const { stars } = marchProgress();
  const stops = STOPS.map((point, along) => ({ ...point, id: index * CHAPTER_LENGTH + along + 1 }));
  const walked = stops.filter(({ id }) => id < (next ?? Number.POSITIVE_INFINITY)).length;
  const isReached = stops.some(({ id }) => isOpen(id));
  return (
    <section class="march-chapter card" data-far={!isReached || undefined}>
      <h2>
        <small>{t`Chapter ${{ number: index + 1 }}`}</small> {placeName(chapter.place)}
      </h2>
      {isReached && <p>{chapter.story()}</p>}
      <div>
        <Drawing
          {...STRETCH}
          detail={72}
          of={`${walked} ${isReached}`}
          draw={(ctx) => drawStretch(ctx, chapter.place, walked, isReached)}
        />
        <ol>
          {stops.map(({ id, x, y }) => (
            <li key={id} style={{ left: `${(100 * x) / STRETCH.width}%`, top: `${(100 * y) / STRETCH.height}%` }}>
              {id === next && <Leader />}
              {isOpen(id) ? (
                <a href={linkTo(id)} aria-current={id === next ? 'step' : undefined}>
                  {id} {stars[id] && <Stars count={stars[id]} />}
                </a>
              ) : (
                <span>{id}</span>
              )}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

function Leader(): VNode {
  const [leader] = marchersAfter(0);
  return (
    <Drawing
      class="march-leader"
      width={1.6}
      height={1.8}
      of={JSON.stringify(leader)}
      draw={(ctx) => leader && placed(ctx, { x: 0.8, y: 1.76 }, () => drawProtester(ctx, leader))}
    />
  );
}

function Camara({ isOpen }: { isOpen: boolean }): VNode {
  const { endless } = marchProgress();
  return (
    <section class="march-camara card" data-far={!isOpen || undefined}>
      <img src={hero} alt="" width={640} height={400} />
      <div class="stack">
        <h2>Cámara Secreta</h2>
        <p>{isOpen ? ending() : t`Its doors open after plaza 60. Beyond them, plazas go on for ever.`}</p>
        {isOpen && <h3>{t`Endless plazas`}</h3>}
        {isOpen &&
          ENDLESS_GRADES.map((grade) => (
            <a key={grade} class="button" href={linkTo(endlessStop(grade))}>
              {gradeName(grade)}
              {endless[grade] && <span class="tag">{t`${{ count: endless[grade] }} won`}</span>}
            </a>
          ))}
      </div>
    </section>
  );
}
