import type { Level, ThingKind, ThingLists } from '../level/level'

/** Keeps what `work` makes of a level until one of these lists is replaced. */
export function perLists<Result, Source extends ThingLists = Level>(
  kinds: readonly ThingKind[],
  work: (level: Source) => Result,
): (level: Source) => Result {
  const known = new WeakMap<Source, { lists: unknown[]; result: Result }>()
  return (level) => {
    if (!known.get(level)?.lists.every((list, at) => list === level[kinds[at]])) {
      known.set(level, { lists: kinds.map((kind) => level[kind]), result: work(level) })
    }
    return known.get(level)!.result
  }
}
