// Fails on CSS that the oldest browsers lack, by MDN's tables. Anything goes inside `@supports`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Identifier } from '@mdn/browser-compat-data';
import postcss, { type ChildNode, type Container } from 'postcss';
import { compatibility, isTooNew } from './compatibility.ts';

const SOURCE = 'apps/web/src';
/** The build gives these a fallback. */
const LOWERED = /^(translate|rotate|scale|dvh|clip|appearance|user-select|mask.*|backdrop-filter|hyphens)$/;
/** A browser that ignores these shows the same page, a little plainer. */
const HARMLESS = /^(-webkit-.*|scrollbar-.*|overscroll-.*|text-wrap|forced-color-adjust|accent-color|resize|cursor)$/;

const { css } = compatibility;

function* featuresOf(node: ChildNode): Generator<[name: string, Identifier | undefined]> {
  if (node.type === 'atrule') yield [`@${node.name}`, css['at-rules']?.[node.name]];
  if (node.type === 'rule') {
    for (const [, name = ''] of node.selector.matchAll(/:([a-z-]+)/g)) yield [`:${name}`, css.selectors?.[name]];
  }
  if (node.type !== 'decl' || HARMLESS.test(node.prop)) return;
  const property = css.properties?.[node.prop];
  if (!LOWERED.test(node.prop)) {
    yield [node.prop, property];
    for (const word of node.value.split(' ')) yield [word, property?.[word]];
  }
  for (const [, name = ''] of node.value.matchAll(/([a-z-]+)\(/g)) {
    yield [`${name}()`, css.types?.color?.[name] ?? css.types?.[name]];
  }
  for (const [, unit = ''] of node.value.matchAll(/\d([a-z]+)\b/g)) {
    const family = { cq: 'container_query_length_units', sv: 'viewport_percentage_units_small' }[unit.slice(0, 2)];
    yield [unit, css.types?.length?.[family ?? unit]];
  }
}

function* faultsIn(container: Container): Generator<string> {
  for (const node of container.nodes ?? []) {
    if (node.type === 'atrule' && node.name === 'supports') continue;
    for (const [name, feature] of featuresOf(node)) {
      if (!LOWERED.test(name) && isTooNew(feature)) yield `${node.source?.start?.line}: ${name}`;
    }
    if ('nodes' in node) yield* faultsIn(node);
  }
}

const faults = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .map((file) => join(SOURCE, file))
  .flatMap((file) => {
    if (!/\.(css|tsx?)$/.test(file)) return [];
    const text = readFileSync(file, 'utf8');
    if (file.endsWith('.css')) return [...faultsIn(postcss.parse(text))].map((fault) => `${file}:${fault}`);
    // The build cannot lower it, and Safari 15 throws on it.
    return /\(\?<[=!]/.test(text) ? [`${file}: a lookbehind`] : [];
  });

for (const fault of faults) console.error(`${fault} is too new for the oldest browsers.`);
process.exitCode = faults.length > 0 ? 1 : 0;
