import type { Level, ThingLists } from './level'

/** Keeps what `work` makes of a level until one of these lists is replaced. */
export function perLists<Result, Source extends ThingLists = Level>(
  keys: readonly NoInfer<keyof Source>[],
  work: (level: Source) => Result,
): (level: Source) => Result {
  const known = new WeakMap<Source, { lists: unknown[]; result: Result }>()
  return (level) => {
    if (!known.get(level)?.lists.every((list, at) => list === level[keys[at]])) {
      known.set(level, { lists: keys.map((key) => level[key]), result: work(level) })
    }
    return known.get(level)!.result
  }
}
