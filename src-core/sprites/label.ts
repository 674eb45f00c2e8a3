/** A few characters in a corner of a figure. */
export interface Label {
  readonly text: string
  readonly tone: 'plain' | 'gold' | 'price' | 'gain' | 'danger'
}

let compact: Intl.NumberFormat | undefined

export const shortNumber = (amount: number): string =>
  amount < 1000
    ? String(amount)
    : (compact ??= new Intl.NumberFormat('en-US', { notation: 'compact' })).format(amount)

export function shortRange(from: number, to: number): string {
  const [least, most] = [from, to].map(shortNumber)
  return least === most ? most : (least + most).length > 4 ? `≤${most}` : `${least}–${most}`
}
