import {
  DataSet,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
  resolveLeetSpeakTransformer,
  toAsciiLowerCaseTransformer,
} from 'obscenity';

/** Longer than any name that a room takes. */
const MAX_LENGTH = 300;

/** In obscenity's syntax, where `|` is a word's edge and `[s]` is optional. Accents other than ñ's are dropped first. */
const SPANISH = `
  |puta[s]| |puto[s]| |putita |putito deputa ijoputa ijueputa mierda pendej gilipolla |conyo[s]| |cabron[a][e][s]|
  |verga[s]| |maricon[a][e][s]| |marica[s]| conchetu conchatu conchadetu conchesu |culia[d]o |culia[d]a |culo[s]|
  |culero[s]| |polla[s]| chupapolla chupapico chupaverga chupamela |chingad |chinga[r]| chingatu |pene[s]| |pichula
  |follar |follame |joder| |jodete| |mamada |mamaguevo |mamahuevo malparid |tetas| |zorra[s]| |sudaca |ojete| |ctm| |hdp|
`;

/** Real names hold these (Cummings, Harshita, Analía, Fukuda), so inside a longer word they need a rude neighbour. */
const FOUND_IN_NAMES = new Set(
  'abo anal anus arse ass boob chink cock cum dick dyke fag negro piss prick rape scat semen sex shit tit turd wank'.split(
    ' ',
  ),
);
const RUDE_NEIGHBOUR =
  /^(|s|es|y|ty|ed|er|ers|ing|got|gots|head|hole|face|bag|wad|wipe|shot|hat|suck|sucker|licker|big|bull|dumb|jack|dip|my|suckmy|eat|fat|horse|x+)$/;
/** Whole words that are someone's name, as people write them. */
const REAL_NAMES =
  /\b(?:[Kk]ike|[Vv]an [Dd]yke|Dyke|Semen(?= \p{Lu})|Cumming|Negro(?= \p{Lu}))\b|^Dick\b(?! ?(?:[Hh]ead|[Ff]ace|[Ss]uck))/gu;

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const spanish = new RegExpMatcher({
  ...new DataSet()
    .addPhrase((phrase) =>
      SPANISH.trim()
        .split(/\s+/)
        .reduce((words, word) => words.addPattern(parseRawPattern(word)), phrase),
    )
    .build(),
  blacklistMatcherTransformers: [resolveLeetSpeakTransformer(), toAsciiLowerCaseTransformer()],
});

/** Whether a name is plainly obscene in English or Spanish. It errs on the side of letting a name through. */
export function isRude(typed: string): boolean {
  const name = typed
    .slice(0, MAX_LENGTH)
    .normalize('NFKD')
    .replace(/n\u0303/gi, 'ny')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .trim()
    .replace(REAL_NAMES, '');
  const spelledOut = name.replace(/(?<=\b\w)[\s.\-_*]+(?=\w\b)/g, '');
  const inWords = spelledOut.replace(/(?<=[a-z])(?=[A-Z][a-z])|(?<=[a-zA-Z])(?=\d{2,}\b)|_/g, ' ');
  return [inWords, inWords.replace(/\d+\b/g, '')].some((text) => spanish.hasMatch(text) || isRudeInEnglish(text));
}

function isRudeInEnglish(text: string): boolean {
  return english.getAllMatches(text).some((match) => {
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
    const found = text.slice(match.startIndex, match.endIndex + 1).toLowerCase();
    if (!FOUND_IN_NAMES.has(word) && !/^(f|ph)u[ck]$/.test(found)) return true;
    const end = found.startsWith(word) ? match.startIndex + word.length : match.endIndex + 1;
    const before = /[a-z]*$/i.exec(text.slice(0, match.startIndex))?.[0] ?? '';
    const after = /^[a-z]*/i.exec(text.slice(end))?.[0] ?? '';
    return [before, after].every((part) => RUDE_NEIGHBOUR.test(part.toLowerCase()));
  });
}
