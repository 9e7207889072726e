import { signal } from '@preact/signals';

const smallWindow = matchMedia('(max-width: 719px), (max-height: 479px)');

/** A phone, either way up. The style sheets draw the line at the same place. */
export const isSmallScreen = signal(smallWindow.matches);

smallWindow.addEventListener('change', ({ matches }) => {
  isSmallScreen.value = matches;
});
