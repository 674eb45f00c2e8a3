import { wordIn, type Word } from '#core/publish/words'

let own: Readonly<Record<string, string>> | undefined
let numbers = new Intl.NumberFormat('en')

export function useWords(words: typeof own): void {
  own = words
  try {
    numbers = new Intl.NumberFormat(say('language'))
  } catch {
    // It is no language's tag, and numbers stay as in English.
  }
}

export const numeral = (amount: number): string => numbers.format(amount)

export const say = (word: Word, values: Record<string, string | number> = {}): string =>
  wordIn(own, word).replace(/\{(\w+)\}/g, (whole, name: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : whole
    return typeof value === 'number' ? numeral(value) : value
  })

export const sayCount = (count: number, one: Word, many: Word): string =>
  say(count === 1 ? one : many, { count })

export const sayTurns = (count: number): string => sayCount(count, 'oneTurn', 'turns')
