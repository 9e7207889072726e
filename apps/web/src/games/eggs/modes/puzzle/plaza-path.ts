export function plazaPath(seed: string): string {
  // A browser would take a seed of dots for a step in the path, and a chat would leave a last sign out of the link.
  const encoded = encodeURIComponent(seed).replace(/[.!'()*~]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `p/${/^\.+$/.test(seed) ? `%20${encoded}` : encoded}`;
}
