import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/;
const EVERY_INTERFACE = [undefined, '0.0.0.0', '::'];
/** Friends on the Wi-Fi cannot reach a container's bridge or a VPN. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vbox|vmnet|vethernet|virtualbox|vmware|u?tun|tap|wg|tailscale|zt)/i;

export function isLoopback(hostname: string): boolean {
  return LOOPBACK.test(hostname);
}

/** Where others on this network can reach a server that listens on `host`, likeliest first. */
export function lanHostnames(host: string | undefined, interfaces = networkInterfaces()): string[] {
  if (host !== undefined && !EVERY_INTERFACE.includes(host)) return isLoopback(host) ? [] : [inUrl(host)];
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address);
}

/** Where this machine's own browser reaches it. */
export function localHostname(host: string | undefined): string {
  return host === undefined || EVERY_INTERFACE.includes(host) ? 'localhost' : inUrl(host);
}

function inUrl(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}
