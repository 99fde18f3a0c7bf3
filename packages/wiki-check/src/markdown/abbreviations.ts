const list = (words: string): Set<string> => new Set(words.split(/\s+/));

/** These lead on to something, so they end no sentence. Titles keep their capital: `ms.` is milliseconds. */
const LEADING = list(`e.g i.e eg ie vs cf viz approx ca incl excl esp resp a.k.a aka w.r.t n.b fig figs eq eqs
  z.b bzw vgl d.h p.ex т.е напр Mr Mrs Ms Mx Dr Prof Rev Hon Capt Lt Sgt Messrs Gen Col Gov Sen Rep Pres`);

/** These are abbreviations before a number, and may be words anywhere else. */
const NUMBERED = list(`no nos nr p pp vol ch chap sect art para ver v rev ref ext tab op c rm bldg apt ste
  jan feb mar apr jun jul aug sep sept oct nov dec`);

/** These may end a sentence, and do so before a capital. */
const TRAILING = list("etc al a.m p.m min max sec hr hrs avg est misc dept ft lb lbs oz ibid usw т.д т.п др");

/** With their capital, these are dates: `on Mon. and Tue.` They too may end a sentence. */
const CALENDAR = list("Mon Tue Tues Wed Thu Thur Thurs Fri Sat Sun Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec");

const TIME_ZONE = /^(?:UTC|GMT|[A-Z]{1,2}[SDE]T|[ECMP]T)\b/;

/** These are often followed by more of a name. */
const IN_NAMES = list("inc ltd co corp bros jr sr ph.d st mt ave univ");

/** Words that start a sentence and are in no name. */
const OPENERS = list(`A An The It Its This That These Those There They Their He She We You I If When While Each Every
  Any All No Not None Both But And Or So Then In On At To For From With Without By After Before Once Only Otherwise`);

/** Whether the full stop between two texts belongs to an abbreviation and ends no sentence. */
export function isAbbreviation(before: string, after: string): boolean {
  const word = lastWord(before);
  // `CA` and `IE` are names, where `ca.` and `Fig.` are abbreviations.
  if (/^\p{Lu}{2,}$/u.test(word)) return false;
  const lower = word.toLowerCase();
  if (LEADING.has(word) || LEADING.has(lower)) return true;
  if (NUMBERED.has(lower) && /^[#§]?\d/.test(after)) return true;
  if ((lower === "a.m" || lower === "p.m") && TIME_ZONE.test(after)) return true;
  if (TRAILING.has(lower) || CALENDAR.has(word)) return !/^\P{L}?\p{Lu}/u.test(after);
  const opensSentence = OPENERS.has(/^\p{L}+(?![.\p{L}])/u.exec(after)?.[0] ?? "");
  if (IN_NAMES.has(lower) || /^(?:\p{L}\.)+\p{L}$/u.test(word)) return !opensSentence;
  return /^\p{Lu}$/u.test(word) && !opensSentence && isInitial(lastWord(before.slice(0, -1).trimEnd()), after);
}

/** Tells `by J. Smith` and `John F. Kennedy` from `It is plan B. Files stay.` */
function isInitial(previous: string, after: string): boolean {
  if (/^\p{Lu}\./u.test(after)) return true;
  return /^\p{Lu}\p{Ll}/u.test(after) && /^(?:\p{Lu}.*|by|and|with|from|of|per|)$/u.test(previous);
}

function lastWord(text: string): string {
  let start = text.length;
  while (start > 0 && !' \u00a0([“‘"—–'.includes(text.charAt(start - 1))) start--;
  return text.slice(start);
}
