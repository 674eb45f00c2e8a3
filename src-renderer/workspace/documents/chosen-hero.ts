import type { LevelDocument } from './level-document'

/** The place in the level's list of the first selected hero, or else of the first of all. */
export function chosenHero({ level, state: { selectedIds } }: LevelDocument): number {
  if (selectedIds.size === 0) return 0
  return Math.max(
    0,
    level.heroes.findIndex(({ id }) => selectedIds.has(id)),
  )
}
