import { addTo } from '../groups'
import type { Level } from '../level/level'
import type { AnyThing } from '../level/things'
import type { RunView } from '../simulation/run-view'
import { changesAfar, moves, rankOf, symbolOf, thingsOf } from './things'

const code = (symbol: string): number => symbol.charCodeAt(0)
const [WALL, FLOOR, UNSEEN, MONSTER, GOLD] = [...'#.?M$'].map(code)

const decoder = new TextDecoder()

/** The map of a lone hero's run as rows of symbols. A turn costs only what can have changed. */
export class Chart {
  private readonly symbols: Uint8Array
  /** By cell, those that stay on it and change only when the hero does. */
  private readonly settled = new Map<number, AnyThing[]>()
  private readonly changing: AnyThing[] = []
  /** By cell, the one of `changing` that shows there now, moving monsters aside. */
  private placed = new Map<number, AnyThing>()
  private moverCells = new Set<number>()
  private leftByMovers = new Set<number>()
  private readonly underMovers = new Map<number, number>()
  /** What each cell that has changed in this run was before. */
  private readonly before = new Map<number, number>()
  /** Null while no row has been handed out. */
  private changedRows: Set<number> | null = null
  private isDrawn = false

  constructor(
    private readonly level: Level,
    private readonly hasFog: boolean,
  ) {
    const { maze } = level
    this.symbols = new Uint8Array(maze.cells.length).fill(UNSEEN)
    for (const thing of thingsOf(level)) {
      const cell = maze.indexOf(thing.x, thing.y)
      if (changesAfar(thing)) this.changing.push(thing)
      else addTo(this.settled, cell, thing)
    }
  }

  startRun(): void {
    for (const [cell, symbol] of this.before) this.symbols[cell] = symbol
    this.before.clear()
    this.underMovers.clear()
    this.changedRows = null
  }

  /** Call it on every turn. */
  follow(run: RunView, hero: number): void {
    const { maze } = this.level
    const left = this.placed
    if (this.changing.length > 0) this.placed = this.place(run)
    if (!this.isDrawn && !this.hasFog) {
      for (let cell = 0; cell < this.symbols.length; cell++) {
        this.symbols[cell] = this.symbolAt(run, cell)
      }
    }
    this.isDrawn = true
    const redraw = (cell: number) => this.set(cell, this.symbolAt(run, cell))
    if (this.hasFog) {
      // A monster that moves is not remembered.
      for (const [cell, under] of this.underMovers) this.set(cell, under)
      this.underMovers.clear()
      for (const cell of Array.from(run.fog(hero)!.inSight)) {
        redraw(cell)
        if (this.moverCells.has(cell)) this.underMovers.set(cell, this.groundAt(run, cell))
      }
    } else {
      const { x, y } = run.hero(hero)
      redraw(maze.indexOf(x, y))
      for (const cell of left.keys()) redraw(cell)
      for (const cell of this.placed.keys()) redraw(cell)
      for (const cell of this.leftByMovers) redraw(cell)
      for (const cell of this.moverCells) redraw(cell)
    }
  }

  private place(run: RunView): Map<number, AnyThing> {
    const placed = new Map<number, AnyThing>()
    ;[this.leftByMovers, this.moverCells] = [this.moverCells, new Set()]
    for (const thing of this.changing) {
      const at = run.positionOf(thing)
      if (!at) continue
      const cell = this.level.maze.indexOf(at.x, at.y)
      const other = placed.get(cell)
      if (moves(thing)) this.moverCells.add(cell)
      else if (!other || rankOf(thing) < rankOf(other)) placed.set(cell, thing)
    }
    return placed
  }

  /** The rows that differ from when it was last asked in this run, each with its y. */
  takeChangedRows(): [y: number, row: string][] {
    const { width, height } = this.level
    const rows = this.changedRows ?? Array(height).keys()
    this.changedRows = new Set()
    return Array.from(rows, (y) => [
      y,
      decoder.decode(this.symbols.subarray(y * width, (y + 1) * width)),
    ])
  }

  private set(cell: number, symbol: number): void {
    if (this.symbols[cell] === symbol) return
    if (!this.before.has(cell)) this.before.set(cell, this.symbols[cell])
    this.symbols[cell] = symbol
    this.changedRows?.add(Math.floor(cell / this.level.width))
  }

  private symbolAt(run: RunView, cell: number): number {
    if (!this.level.maze.cells[cell]) return WALL
    return this.moverCells.has(cell) ? MONSTER : this.groundAt(run, cell)
  }

  private groundAt(run: RunView, cell: number): number {
    let top = this.placed.get(cell)
    for (const thing of this.settled.get(cell) ?? []) {
      if ((!top || rankOf(thing) < rankOf(top)) && run.positionOf(thing)) top = thing
    }
    if (top) return code(symbolOf(top))
    const { x, y } = this.level.maze.positionOf(cell)
    return run.goldAt(x, y) ? GOLD : FLOOR
  }
}
