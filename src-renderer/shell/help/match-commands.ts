export interface Findable {
  title: string
  menu: string
  /** What else people call it, parted by spaces. */
  words: string
}

/** Said in passing, as in "save as a picture". */
const FILLERS = new Set('a an as for in my of the to'.split(' '))

const split = (text: string) =>
  text
    .toLowerCase()
    .split(/[\s:…]+/)
    .filter(Boolean)

/** 0 is the best. A plural finds its singular. */
function rankOfWord(typed: string, { title, menu, words }: Findable): number {
  const forms = typed.length > 3 ? [typed, typed.replace(/s$/, '')] : [typed]
  const starts = (text: string) =>
    split(text).some((word) => word.startsWith(typed) || forms.includes(word))
  if (starts(title)) return 0
  if (starts(words)) return 1
  if (`${menu} ${title}`.toLowerCase().includes(typed)) return 2
  return FILLERS.has(typed) ? 3 : Infinity
}

/** Those that answer to every word typed: first by their titles, then by other words for them. */
export function matchCommands<Entry extends Findable>(
  entries: readonly Entry[],
  query: string,
): Entry[] {
  const typed = split(query)
  const rankOf = (entry: Entry) => {
    if (split(entry.title).join(' ').startsWith(typed.join(' '))) return -1
    const ranks = typed.map((word) => rankOfWord(word, entry))
    return Math.min(...ranks) > 2 ? Infinity : ranks.reduce((sum, rank) => sum + rank)
  }
  return entries
    .map((entry) => ({ entry, rank: rankOf(entry) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry)
}
