import type { Plugin } from 'postcss';

/** In the order in which a browser applies them. */
const TRANSFORMS = ['translate', 'rotate', 'scale'];

/** What the oldest browsers lack and Vite does not lower. `styles/tokens.css` defines `--dvh`. */
export const cssFallbacks: Plugin = {
  postcssPlugin: 'fallbacks',
  Once(root, { atRule }) {
    root.walkDecls((declaration) => {
      const { prop, value } = declaration;
      if (prop !== '--dvh') declaration.value = value.replace(/(-?[\d.]+)dvh\b/g, 'calc($1 * var(--dvh))');
      if (prop.startsWith('overflow') && value === 'clip') declaration.cloneBefore({ value: 'hidden' });
    });
    root.walkRules((rule) => {
      // Without its keyframes a thing only moves less. Without its resting transform it is out of place.
      if (rule.parent?.type === 'atrule' && rule.parent.name === 'keyframes') return;
      const steps = TRANSFORMS.flatMap((name) =>
        rule.nodes.flatMap((node) =>
          node.type === 'decl' && node.prop === name && node.value !== 'none'
            ? `${name}(${node.value.split(/ (?![^(]*\))/).join(', ')})`
            : [],
        ),
      );
      if (steps.length === 0) return;
      const { source } = rule;
      const fallback = rule.clone({ nodes: [] }).append({ prop: 'transform', value: steps.join(' '), source });
      rule.after(atRule({ name: 'supports', params: 'not (translate: 0)', source }).append(fallback));
    });
  },
};
