import { wordsOf } from '../objects/map-object'
import { meaningOfLabel } from '../objects/telling-words'
import type { Meaning } from './meanings'

const FLOORS = ['floor', 'ground', 'background', 'empty', 'open', 'path', 'grass', 'space', 'air']

/** What a cell that is called `wall3` or `stone_floor` is. A portal's partner cannot be told. */
export function meaningOfWord(name: string): Meaning | undefined {
  const meaning = meaningOfLabel(name)
  if (meaning) return meaning === 'portal' ? undefined : meaning
  const words = wordsOf(name)
  if (words[0] === 'wall') return 'wall'
  return words.some((word) => FLOORS.includes(word)) ? 'floor' : undefined
}
