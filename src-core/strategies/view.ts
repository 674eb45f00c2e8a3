// What a strategy is told. resources/strategies/strategy.d.ts describes it to students.
import { maxHealthOf } from '../level/hero'
import type { Level } from '../level/level'
import type { AnyThing } from '../level/things'
import { heardBy, sentBy } from '../level/wired'
import type { Position } from '../maze/cell'
import type { Move } from '../maze/move'
import type { RunView } from '../simulation/run-view'
import { Simulation } from '../simulation/simulation'
import { Chart } from './chart'
import {
  changesAfar,
  moves,
  show,
  SHOWN_KINDS,
  thingsOf,
  type Shown,
  type ShownKind,
} from './things'

export const LISTS = [...SHOWN_KINDS, 'coins', 'signals'] as const
export type ListName = (typeof LISTS)[number]

/** The view of a hero who plays alone, in parts, since most strategies read few of them. */
export class ViewSource {
  readonly chart: Chart
  /** By turn. Whoever chooses them notes them here, for `recall`. */
  readonly moves: Move[] = []
  private past?: { run: Simulation; view: ViewSource }
  private isPastStale = false
  private readonly rows: string[] = []
  /** In fog: what can change out of sight, and how each was last seen. */
  private readonly changing: AnyThing[]
  private readonly lastSeen = new Map<AnyThing, Shown>()
  private goldCells?: Position[]
  private run!: RunView
  private hero = 0

  constructor(
    private readonly level: Level,
    private readonly hasFog: boolean,
  ) {
    this.chart = new Chart(level, hasFog)
    this.changing = hasFog ? thingsOf(level).filter(changesAfar) : []
  }

  /** Call it on every turn, before the rest. */
  follow(run: RunView, hero: number): void {
    this.run = run
    this.hero = hero
    if (run.turn === 0) {
      this.chart.startRun()
      this.isPastStale = true
      this.lastSeen.clear()
    }
    this.chart.follow(run, hero)
    if (this.changing.length > 0) this.look()
  }

  private look(): void {
    const { run, lastSeen } = this
    const cells = new Set(Array.from(run.fog(this.hero)!.inSight))
    const isInSight = (at?: Position | null) =>
      !!at && cells.has(this.level.maze.indexOf(at.x, at.y))
    for (const thing of this.changing) {
      if (isInSight(run.positionOf(thing))) lastSeen.set(thing, show(run, thing)!)
      else if (moves(thing) || isInSight(lastSeen.get(thing))) lastSeen.delete(thing)
    }
  }

  get turn(): number {
    return this.run.turn
  }

  /** How many turns `recall` would have to play. */
  turnsToRecall(turn: number): number {
    const reached = this.isPastStale ? Infinity : this.past!.run.turn
    return reached <= turn ? turn - reached : turn
  }

  /** The view of an earlier turn of this run, by playing it again: few are ever asked for. */
  recall(turn: number): ViewSource {
    const { level, hasFog, hero, moves } = this
    const choosers = { [hero]: { hasFog, choose: (run: RunView) => moves[run.turn] } }
    const { run, view } = (this.past ??= {
      run: new Simulation(level, 0, { choosers }),
      view: new ViewSource(level, hasFog),
    })
    if (this.isPastStale || run.turn > turn) {
      run.reset(this.run.seed)
      view.follow(run, hero)
    }
    this.isPastStale = false
    while (run.turn < turn && run.step()) view.follow(run, hero)
    return view
  }

  /** Not for one whose changed rows are taken from its chart. */
  map(): string[] {
    for (const [y, row] of this.chart.takeChangedRows()) this.rows[y] = row
    return this.rows
  }

  basics() {
    const { run, hero, level } = this
    const { x, y, health, wallet: gold, keys, attack, defense } = run.hero(hero)
    const { width, height, rules } = level
    const maxHealth = maxHealthOf(level.heroes[hero], rules)
    const [turn, moves, { maxTurns }] = [run.turn, run.movesOf(hero), rules]
    return {
      x,
      y,
      health,
      gold,
      keys,
      turn,
      moves,
      maxHealth,
      attack,
      defense,
      width,
      height,
      maxTurns,
    }
  }

  /** All of it at once, as plain data. */
  whole() {
    const lists = Object.fromEntries(LISTS.map((name) => [name, this.list(name)]))
    return {
      ...this.basics(),
      map: [...this.map()],
      ...(lists as Record<ShownKind | 'coins', Shown[]> & { signals: string[] }),
    }
  }

  /** In fog, what is on the cells seen so far, as it was last seen. */
  list(name: ListName): (Shown | string)[] {
    const { run, level } = this
    const fog = this.hasFog ? run.fog(this.hero) : null
    const isSeen = ({ x, y }: Position) => !fog || fog.hasSeen(x, y)
    if (name === 'coins') return this.coins().filter(isSeen)
    if (name === 'signals') {
      const { signals } = run
      if (!fog || signals.length === 0) return signals
      const known = new Set(
        thingsOf(level)
          .filter(isSeen)
          .flatMap((thing) => [sentBy(thing), heardBy(thing)]),
      )
      return signals.filter((signal) => known.has(signal))
    }
    return (level[name] as readonly AnyThing[]).flatMap((thing) => {
      const shown = fog && changesAfar(thing) ? this.lastSeen.get(thing) : show(run, thing)
      if (!shown || !isSeen(shown)) return []
      return {
        ...shown,
        ...(shown.to ? { to: isSeen(shown.to as Position) ? shown.to : null } : {}),
      }
    })
  }

  private coins() {
    const { maze, terrain } = this.level
    if (!this.goldCells) {
      this.goldCells = []
      for (const [cell, amount] of terrain.gold.entries()) {
        if (amount > 0) this.goldCells.push(maze.positionOf(cell))
      }
    }
    return this.goldCells
      .map(({ x, y }) => ({ x, y, amount: this.run.goldAt(x, y) }))
      .filter(({ amount }) => amount > 0)
  }
}
