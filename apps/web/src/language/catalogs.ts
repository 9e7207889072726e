import { type I18n, type MessageDescriptor, type Messages, setupI18n } from '@lingui/core';
import { computed, signal } from '@preact/signals';

type Loaders = Record<string, () => Promise<{ default: Messages }>>;

const catalogs: { loaders: Loaders; i18n: I18n }[] = [];
const spoken = signal({ tag: 'en' });
/** Nothing is fetched ahead until the page has said which language it wants. */
let wanted: string | undefined;

/** The tag of the language on screen. */
export const language = computed(() => spoken.value.tag);

/** The build calls this for each area, as its code arrives. Whatever calls `t` follows a change of language. */
export function addCatalog(loaders: Loaders): { _(message: MessageDescriptor): string } {
  const i18n = setupI18n({ missing: '' });
  catalogs.push({ loaders, i18n });
  // Whoever waits for these words hears of a failure.
  if (wanted) withWords().catch(() => {});
  return { _: (message) => (spoken.value && i18n.locale ? i18n._(message) : '') };
}

/** Waits for code that is being fetched, and then for its words. */
export async function withWords<Code>(fetching?: Promise<Code>): Promise<Code> {
  const code = await fetching;
  for (;;) {
    wanted ??= 'en';
    const tag = wanted;
    const behind = catalogs.filter(({ i18n }) => i18n.locale !== tag);
    if (!behind.length && tag === language.peek()) return code as Code;
    const loaded = await Promise.all(behind.map(({ loaders }) => loaders[tag]?.()));
    if (tag !== wanted) continue;
    for (const [index, { i18n }] of behind.entries()) {
      i18n.loadAndActivate({ locale: tag, messages: loaded[index]?.default ?? {} });
    }
    spoken.value = { tag };
  }
}

/** Changes the whole page at once, when all its words have come. If they do not, it stays as it is. */
export async function speak(tag: string): Promise<void> {
  wanted = tag;
  try {
    await withWords();
  } catch (error) {
    if (wanted === tag) wanted = language.peek();
    throw error;
  }
}
