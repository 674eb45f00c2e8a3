import { THING_KINDS, type Level, type ThingKind } from '../level/level'
import { firstAt } from '../level/thing-index'
import type { Position } from '../maze/cell'
import { sharingRule } from '../mechanics/kinds'
import { isGround } from './ground'
import { isLanding } from './links'

const NEARBY = 3

/** Hands out open cells that nothing stands on or leads to, each once. */
export class VacantCells {
  private readonly taken = new Set<number>()
  private farSearch?: Iterator<Position, undefined>

  private readonly obstacles: ThingKind[]

  /** Ice is as good as floor for a `kind` that can stand on it. */
  constructor(
    private readonly level: Level,
    kind: ThingKind,
  ) {
    this.obstacles = THING_KINDS.filter((other) => !isGround(other) || sharingRule(kind, other))
  }

  takeNear(center: Position): Position | undefined {
    const near = this.search(center, NEARBY).next().value
    // One wide search serves everyone, so a crowd costs the level once and not once each.
    this.farSearch ??= this.search(center, this.level.width + this.level.height)
    const cell = near ?? this.farSearch.next().value
    if (cell) this.taken.add(this.level.maze.indexOf(cell.x, cell.y))
    return cell
  }

  private *search(center: Position, reach: number): Generator<Position, undefined> {
    const { height } = this.level
    for (let distance = 0; distance <= reach; distance++) {
      const lastRow = Math.min(height - 1, center.y + distance)
      for (let y = Math.max(0, center.y - distance); y <= lastRow; y++) {
        const across = distance - Math.abs(y - center.y)
        if (this.isVacant(center.x + across, y)) yield { x: center.x + across, y }
        if (across > 0 && this.isVacant(center.x - across, y)) yield { x: center.x - across, y }
      }
    }
  }

  private isVacant(x: number, y: number): boolean {
    const { level } = this
    if (!level.maze.isOpen(x, y) || this.taken.has(level.maze.indexOf(x, y))) return false
    if (isLanding(level, { x, y })) return false
    return this.obstacles.every((kind) => !firstAt(level.things(kind), x, y))
  }
}
