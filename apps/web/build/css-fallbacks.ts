import type { Plugin, Rule } from 'postcss';

/** In the order in which a browser applies them. */
const TRANSFORMS = ['translate', 'rotate', 'scale'];

/** What the oldest browsers lack and Vite does not lower. `styles/tokens.css` defines `--dvh`. */
export const cssFallbacks: Plugin = {
  postcssPlugin: 'fallbacks',
  Once(root, { atRule }) {
    // Under a condition, since the minifier drops a declaration that the next one overrides.
    const addFallback = (rule: Rule, lacking: string, prop: string, value: string): void => {
      const { source } = rule;
      const fallback = rule.clone({ nodes: [] }).append({ prop, value, source });
      rule.after(atRule({ name: 'supports', params: `not (${lacking})`, source }).append(fallback));
    };
    root.walkDecls((declaration) => {
      const { prop, value, parent } = declaration;
      if (prop !== '--dvh') declaration.value = value.replace(/(-?[\d.]+)dvh\b/g, 'calc($1 * var(--dvh))');
      if (prop.startsWith('overflow') && value === 'clip')
        addFallback(parent as Rule, 'overflow: clip', prop, 'hidden');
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
      if (steps.length > 0) addFallback(rule, 'translate: 0', 'transform', steps.join(' '));
    });
  },
};
