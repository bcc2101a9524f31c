// The registered translations, and the choice of one for a language tag.

import { ENGLISH, type Words } from "./english.js";

/** Any part of `Words`. What it leaves out stays English. */
export type Translation = { [Group in keyof Words]?: Partial<Words[Group]> };

const registered: { locale: Intl.Locale; translation: Translation }[] = [];
const merged = new Map<string, Words>();

/** Throws a RangeError if `lang` is not a language tag. */
export function register(lang: string, translation: Translation): void {
  registered.push({ locale: new Intl.Locale(lang), translation });
  merged.clear();
}

/** The words for a `lang` attribute. The same tag gets the same object until a new registration. */
export function wordsFor(lang: string): Words {
  const words = merged.get(lang) ?? translationsFor(lang).reduce(overlay, ENGLISH);
  merged.set(lang, words);
  return words;
}

/**
 * The translations in the tag's language and script, with those for the very tag last. So `zh` and
 * `zh-Hans` get `zh-CN`, but `zh-TW`, which is written in another script, does not.
 */
function translationsFor(lang: string): Translation[] {
  let wanted: Intl.Locale;
  try {
    // `Intl` refuses an extended language, as in `zh-cmn-Hans`. The tag means the same as `cmn-Hans`.
    wanted = new Intl.Locale(lang.replace(/^[a-z]{2,3}-(?=[a-z]{3}\b)/i, ""));
  } catch {
    // An empty or malformed `lang` means that the language is unknown.
    return [];
  }
  const isExact = ({ locale }: (typeof registered)[number]): number =>
    Number(locale.baseName === wanted.baseName);
  return registered
    .filter(({ locale }) => writingOf(locale) === writingOf(wanted))
    .sort((a, b) => isExact(a) - isExact(b))
    .map(({ translation }) => translation);
}

function writingOf(locale: Intl.Locale): string {
  const { language, script } = locale.maximize();
  return `${language}-${script}`;
}

function overlay(words: Words, translation: Translation): Words {
  const groups = Object.entries(words).map(([name, group]) => [
    name,
    { ...group, ...translation[name as keyof Words] },
  ]);
  return Object.fromEntries(groups);
}
