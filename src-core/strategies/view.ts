// What a strategy is told. resources/strategies/strategy.d.ts describes it to students.
import { worstDamage } from '../mechanics/fight'
import { maxHealthOf } from '../level/hero'
import type { Level } from '../level/level'
import type { Position } from '../maze/cell'
import type { RunView } from '../simulation/run-view'
import { Chart } from './chart'

export const LISTS = ['exits', 'coins', 'monsters', 'items', 'doors', 'traps', 'portals'] as const
export type ListName = (typeof LISTS)[number]

/** The view of a hero who plays alone, in parts, since most strategies read few of them. */
export class ViewSource {
  readonly chart: Chart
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
    ;[this.run, this.hero] = [run, hero]
    if (run.turn === 0) this.chart.startRun()
    this.chart.follow(run, hero)
  }

  basics() {
    const { run, hero, level } = this
    const { x, y, health, wallet: gold, keys, attack, defense } = run.hero(hero)
    const [{ width, height }, { maxTurns }] = [level, level.rules]
    const maxHealth = maxHealthOf(level.heroes[hero], level.rules)
    const moves = run.movesOf(hero)
    const rest = { maxHealth, attack, defense, width, height, maxTurns }
    return { x, y, health, gold, keys, turn: run.turn, moves, ...rest }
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
