import { paint, type Material } from '#core/edit/paint'
import { filledBy } from '#core/edit/reach'
import type { Position } from '#core/maze/cell'
import { flood } from '#core/maze/flood'
import { Region } from '#core/maze/region'
import type { Mirror } from '#core/maze/shapes'
import { expose, transfer } from 'comlink'
import { LevelMirror } from '../../workspace/background/level-mirror'

/** The buffers of the patches, which are handed over instead of copied. */
const buffersOf = (changes: readonly object[]) =>
  changes.flatMap((change) => ('patch' in change ? [(change.patch as Uint32Array).buffer] : []))

/** A region travels as its spans. */
export class EditJobs extends LevelMirror {
  fill(cell: Position, selection: Int32Array, mirror: Mirror, material: Material) {
    const region = filledBy(this.level, cell, new Region(selection), mirror)
    const changes = paint(this.level, region, material)
    return transfer(changes, buffersOf(changes))
  }

  flood(cell: Position) {
    const { spans } = flood(this.level.maze, cell)
    return transfer(spans, [spans.buffer])
  }
}

expose(new EditJobs())
