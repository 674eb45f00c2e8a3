/** An entry of a list, by its place, so that a reader can name its line. */
export interface Invalid {
  readonly index: number
  readonly problem: string
}

export function firstInvalid<Item>(
  items: readonly Item[],
  problemOf: (item: Item, index: number) => string | null,
): Invalid | null {
  for (const [index, item] of items.entries()) {
    const problem = problemOf(item, index)
    if (problem) return { index, problem }
  }
  return null
}
