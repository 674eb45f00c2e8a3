import { applyChange } from '#core/edit/change'
import { unpackChanges, type PackedChange } from '#core/edit/packed-changes'
import type { Level } from '#core/level/level'
import { levelFromPack, type PackedLevel } from '#core/level/level-data'
import { atOnce } from '#core/work'

export type LevelUpdate = { whole: PackedLevel } | { changes: readonly PackedChange[] }

/** A worker's copy of a level. Workers expose a subclass that adds their jobs. */
export class LevelMirror {
  protected level!: Level

  update(update: LevelUpdate): void {
    if ('whole' in update) this.level = atOnce(levelFromPack(update.whole))
    else for (const change of unpackChanges(update.changes)) applyChange(this.level, change)
  }
}
