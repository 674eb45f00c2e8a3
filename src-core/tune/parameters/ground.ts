import type { ThingKind } from '../../mechanics/kinds'
import type { AnyThing, Level } from '../../level/level'
import { refuse } from '../../limits'
import type { Position } from '../../maze/cell'
import { OPEN } from '../../maze/maze'
import { Region, type Rect } from '../../maze/region'
import type { Random } from '../../random'
import { oneOf } from './parameter'

/** Where the tuner may work. With `things` alone, those may move anywhere, and nothing else changes. */
export interface Scope {
  /** The spans of a `Region`. */
  readonly spans?: Int32Array
  readonly things?: readonly { readonly list: ThingKind; readonly index: number }[]
}

/** @throws RangeError if the rectangle lies outside the level. */
export function scopeOfRect(level: Level, rect: Rect): Scope {
  const [x, y] = [Math.max(0, rect.x), Math.max(0, rect.y)]
  const width = Math.min(level.width, rect.x + rect.width) - x
  const height = Math.min(level.height, rect.y + rect.height) - y
  if (!(width > 0 && height > 0)) {
    refuse(`the rectangle has no cell of the ${level.width} × ${level.height} level`)
  }
  return { spans: Region.fromRect({ x, y, width, height }).spans }
}

/** Past this many, the piles of gold that may change are a sample. */
const MOST_PILES = 2000

/** A level's cells as the tuner sees them: which may change, and where the players go. */
export class Ground {
  /** Null if no cell may change. */
  readonly region: Region | null
  private readonly chosen: Set<AnyThing>
  private readonly trodden: number[] = []

  /** @param visited By cell: whether a player has stood there. */
  constructor(
    readonly level: Level,
    scope: Scope | undefined,
    private readonly visited: Uint8Array,
  ) {
    const region = scope ? new Region(scope.spans ?? new Int32Array()) : Region.whole(level)
    this.region = region.within(level).isEmpty ? null : region.within(level)
    this.chosen = new Set(scope?.things?.map(({ list, index }) => level[list][index]))
    visited.forEach((isVisited, cell) => {
      if (isVisited && this.allows(level.maze.positionOf(cell))) this.trodden.push(cell)
    })
  }

  holds(thing: AnyThing): boolean {
    return this.chosen.has(thing) || !!this.region?.contains(thing.x, thing.y)
  }

  /** Whether something may move here. */
  allows({ x, y }: Position): boolean {
    return this.region?.contains(x, y) ?? this.level.maze.contains(x, y)
  }

  isTrodden({ x, y }: Position): boolean {
    return this.visited[this.level.maze.indexOf(x, y)] > 0
  }

  /** An allowed place: one that is trodden, or else any, wall or not. */
  somewhere(random: Random, troddenShare: number): Position {
    if (this.trodden.length > 0 && random.fraction() < troddenShare) {
      return this.level.maze.positionOf(oneOf(this.trodden, random))
    }
    const { width, height } = this.level
    if (!this.region) return { x: random.below(width), y: random.below(height) }
    const first = 3 * random.below(this.region.spans.length / 3)
    const [y, left, right] = this.region.spans.subarray(first, first + 3)
    return { x: left + random.below(right - left), y }
  }

  /** The piles of gold that may change. */
  piles(): Position[] {
    const { maze, terrain } = this.level
    const cells: number[] = []
    this.region?.forEachSpan((y, left, right) => {
      for (let cell = y * maze.width + left; cell < y * maze.width + right; cell++) {
        if (terrain.gold[cell] > 0 && maze.cells[cell] === OPEN) cells.push(cell)
      }
    })
    const stride = Math.ceil(cells.length / MOST_PILES)
    return cells.filter((_, index) => index % stride === 0).map((cell) => maze.positionOf(cell))
  }
}
