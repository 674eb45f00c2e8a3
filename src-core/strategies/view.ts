// What a strategy is told. resources/strategies/strategy.d.ts describes it to students.
import { worstDamage } from '../mechanics/fight'
import { maxHealthOf } from '../level/hero'
import type { Level } from '../level/level'
import type { Position } from '../maze/cell'
import type { Move } from '../maze/move'
import type { RunView } from '../simulation/run-view'
import { Simulation } from '../simulation/simulation'
import { Chart } from './chart'

export const LISTS = ['exits', 'coins', 'monsters', 'items', 'doors', 'traps', 'portals'] as const
export type ListName = (typeof LISTS)[number]

/** The view of a hero who plays alone, in parts, since most strategies read few of them. */
export class ViewSource {
  readonly chart: Chart
  /** By turn. Whoever chooses them notes them here, for `recall`. */
  readonly moves: Move[] = []
  private past?: { run: Simulation; view: ViewSource }
  private isPastStale = false
  private readonly rows: string[] = []
  private goldCells?: Position[]
  private run!: RunView
  private hero = 0

  constructor(
    private readonly level: Level,
    private readonly hasFog: boolean,
  ) {
    this.chart = new Chart(level, hasFog)
  }

  /** Call it on every turn, before the rest. */
  follow(run: RunView, hero: number): void {
    this.run = run
    this.hero = hero
    if (run.turn === 0) {
      this.chart.startRun()
      this.isPastStale = true
    }
    this.chart.follow(run, hero)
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
      ...(lists as Record<ListName, (Position & Record<string, unknown>)[]>),
    }
  }

  /** In fog, what is on the cells seen so far; but a monster that moves only while it is in sight. */
  list(name: ListName): Position[] {
    const fog = this.hasFog ? this.run.fog(this.hero) : null
    const things = this[name]()
    return fog ? things.filter(({ x, y }) => fog.hasSeen(x, y)) : things
  }

  private exits() {
    return this.level.exits.map(({ x, y }) => ({ x, y }))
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

  private monsters() {
    const { run, level } = this
    const inSight = this.hasFog ? new Set(Array.from(run.fog(this.hero)!.inSight)) : null
    return level.monsters.flatMap((monster, index) => {
      const at = run.monsterPosition(index)
      const { name, damage, health, defense, movement } = monster
      if (!at) return []
      if (movement !== 'still' && inSight?.has(level.maze.indexOf(at.x, at.y)) === false) return []
      const maxDamage = worstDamage(monster)
      return { ...at, name, damage, maxDamage, health: health || null, defense, movement }
    })
  }

  private items() {
    return this.level.items
      .filter(({ x, y }) => this.run.itemAt(x, y))
      .map(({ x, y, name, key, health, attack, defense }) => {
        return { x, y, name, key: key || null, health, attack, defense }
      })
  }

  private doors() {
    return this.level.doors
      .filter(({ x, y }) => this.run.doorAt(x, y))
      .map(({ x, y, key, spends }) => ({ x, y, key, spends }))
  }

  private traps() {
    return this.level.traps.map(({ x, y, damage }) => ({ x, y, damage }))
  }

  private portals() {
    const fog = this.hasFog ? this.run.fog(this.hero) : null
    return this.level.portals.map(({ x, y, to }) => {
      return { x, y, to: !fog || fog.hasSeen(to.x, to.y) ? { x: to.x, y: to.y } : null }
    })
  }
}
