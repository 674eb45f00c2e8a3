/** Long work, which pauses often so that its caller can draw a frame, give up, or do other work. */
export type Work<Result = void> = Generator<void, Result, void>

const ITEMS_BETWEEN_PAUSES = 2048
/** For a plain pass over a grid. */
export const CELLS_IN_A_BAND = 2 ** 16

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
  }
}

export function* alreadyDone<Result>(result: Result): Work<Result> {
  yield
  return result
}

/** Maps a list, leaving out what maps to null. */
export function* mapAll<Item, Mapped>(
  items: readonly Item[],
  map: (item: Item, index: number) => Mapped | null,
): Work<Mapped[]> {
  const all: Mapped[] = []
  yield* inBands(items.length, ITEMS_BETWEEN_PAUSES, (start, end) => {
    for (let index = start; index < end; index++) {
      const mapped = map(items[index], index)
      if (mapped !== null) all.push(mapped)
    }
  })
  return all
}

/** Goes from 0 up to `length`, a band at a time. A loop is quicker in `visit` than in a generator. */
export function* inBands(
  length: number,
  band: number,
  visit: (start: number, end: number) => void,
): Work {
  for (let start = 0; start < length; start += band) {
    visit(start, Math.min(length, start + band))
    yield
  }
}

export const rowsInABand = (width: number): number => Math.ceil(CELLS_IN_A_BAND / width)
