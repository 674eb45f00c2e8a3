import type { Change } from '#core/edit/change'
import { packChanges } from '#core/edit/packed-changes'
import type { LevelDocument } from '../documents/level-document'
import { handOver } from './hand-over'
import type { LevelUpdate } from './level-mirror'

/** A mirror that has missed more changes, and things in them, than this starts afresh. */
const MOST_MISSED = 20_000

const countOf = (change: Change) =>
  change.type === 'things' ? change.removed.length + change.added.length : 1

/** Tells a `LevelMirror` what it has missed: copying a big level after each edit would stutter. */
export class LevelFeed {
  private followed: { document: LevelDocument; stopListening(): void } | null = null
  private missed: Change[] = []
  private missedCount = 0

  updateFor(document: LevelDocument): LevelUpdate {
    this.missedCount = 0
    if (this.followed?.document === document) return { changes: packChanges(this.missed.splice(0)) }
    this.stop()
    const stopListening = document.onChanges((changes) => {
      for (const change of changes) this.missedCount += countOf(change)
      if (this.missedCount > MOST_MISSED) this.stop()
      else this.missed.push(...changes)
    })
    this.followed = { document, stopListening }
    return handOver(document.level, (whole) => ({ whole }))
  }

  stop(): void {
    this.followed?.stopListening()
    this.followed = null
    this.missed = []
  }
}
