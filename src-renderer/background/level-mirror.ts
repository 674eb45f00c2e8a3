import { applyChange, type Change, type PlacedThing } from '#core/edit/change'
import { Exit } from '#core/level/exit'
import { Hero } from '#core/level/hero'
import type { AnyThing, Level } from '#core/level/level'
import { levelFromData, type LevelData } from '#core/level/level-data'
import { Monster } from '#core/level/monster'

export type LevelUpdate = { whole: LevelData } | { changes: readonly Change[] }

const CLASSES = { monsters: Monster, heroes: Hero, exits: Exit }

/** A worker's copy of a level. Workers expose a subclass that adds their jobs. */
export class LevelMirror {
  protected level!: Level

  update(update: LevelUpdate): void {
    if ('whole' in update) this.level = levelFromData(update.whole)
    else for (const change of update.changes) applyChange(this.level, withClasses(change))
  }
}

/** Things lose their class on the way to a worker. */
function withClasses(change: Change): Change {
  if (change.type !== 'things') return change
  const from = CLASSES[change.kind].from as (fields: AnyThing) => AnyThing
  const added = change.added.map(([index, fields]): PlacedThing => [index, from(fields)])
  return { ...change, added }
}
