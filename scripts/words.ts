// Brings every catalog in line with the source, and lists what is left to translate. A tag begins a new language.
import {
  faultsOf,
  readMessages,
  readTranslations,
  translatedLanguages,
  writeNames,
  writeTranslations,
} from '../apps/web/build/words/catalogs.ts';

const areas = await readMessages();
for (const language of Intl.getCanonicalLocales([...translatedLanguages(), ...process.argv.slice(2)])) {
  // A message that has moved to another area takes its translation along.
  const anywhere = new Map([...areas.keys()].flatMap((area) => [...readTranslations(area, language)]));
  for (const [area, messages] of areas) {
    const known = new Map([...anywhere, ...readTranslations(area, language)]);
    const translations = [...messages].map(([id, message]) => ({
      ...message,
      translation: known.get(id)?.translation ?? '',
    }));
    writeTranslations(area, language, translations);
  }
}
writeNames();
console.log(faultsOf(areas).join('\n') || 'Every message is translated.');
