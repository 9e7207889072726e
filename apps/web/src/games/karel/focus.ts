/** On a touch screen the focus would bring up a keyboard over the board. */
export function focusUnlessTouch(field: { focus(): void } | null): void {
  if (!matchMedia('(pointer: coarse)').matches) field?.focus();
}
