import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The licences of the libraries inside a bundle, which ask to go wherever their code goes. */
export function licencesOf({ inputs }: Metafile, root: string): string {
  const folders = new Set(Object.keys(inputs).flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  return [...folders]
    .map((folder) => {
      const read = (file: string): string => readFileSync(join(root, folder, file), 'utf8');
      const { name, version, license } = JSON.parse(read('package.json'));
      const texts = readdirSync(join(root, folder)).filter((file) => /^licen[cs]e/i.test(file));
      return [`${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
    })
    .join('\n\n');
}
