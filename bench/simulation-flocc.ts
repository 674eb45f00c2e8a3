// The rules for random heroes as a flocc model. It draws chance as docs/rules.md says, so a seed
// must give it the very same run.
import flocc from 'flocc'
import type { Level } from '#core/level/level'
import { DIRECTIONS } from '#core/maze/directions'
import { Random } from '#core/random'

const { Agent, Environment, Terrain } = flocc
type Agent = InstanceType<typeof Agent>

export class FloccModel {
  readonly visits: number[]
  heroSteps = 0
  goldHeld = 0
  private readonly floor: InstanceType<typeof Terrain>

  constructor(private readonly level: Level) {
    this.visits = new Array(level.maze.cells.length).fill(0)
    this.floor = this.layer(level.maze.cells)
  }

  /** Sets up a run, and gives a function that plays it, so that set-up need not be timed. */
  prepare(seed: number): () => void {
    const { level } = this
    const { width, height, maze } = level
    const random = new Random(seed)
    const world = new Environment({ width, height, torus: false })
    const gold = this.layer(level.terrain.gold)
    const monsters = new Map(
      level.monsters.map(({ x, y, damage }) => [maze.indexOf(x, y), new Agent({ x, y, damage })]),
    )
    const tick = (hero: Agent): void => this.wander(hero, random)
    for (const { x, y, health } of level.heroes) {
      world.addAgent(new Agent({ x, y, health, wallet: 0, tick }))
    }

    const resolve = (): void => {
      for (const [cell, rivals] of this.crowds(world.getAgents())) {
        const hero = winnerAmong(rivals, random)
        for (const loser of rivals) if (loser !== hero) world.removeAgent(loser)
        const { x, y } = hero.getData()
        hero.increment('wallet', gold.sample(x, y) as number)
        gold.set(x, y, 0)
        hero.decrement('health', monsters.get(cell)?.get('damage') ?? 0)
        monsters.delete(cell)
        if (hero.get('health') < 0) world.removeAgent(hero)
      }
    }
    return () => {
      for (resolve(); world.time < level.rules.maxTurns && world.agents.length > 0; resolve()) {
        world.tick({ randomizeOrder: false })
      }
      for (const hero of world.getAgents()) this.goldHeld += hero.get('wallet')
    }
  }

  private layer(values: ArrayLike<number>): InstanceType<typeof Terrain> {
    const { width, height } = this.level
    const terrain = new Terrain(width, height, { grayscale: true, async: true })
    terrain.init((x: number, y: number) => values[y * width + x])
    return terrain
  }

  private wander(hero: Agent, random: Random): void {
    const { x, y } = hero.getData()
    const moves = DIRECTIONS.map(({ dx, dy }) => ({ x: x + dx, y: y + dy })).filter(
      (to) => this.level.maze.contains(to.x, to.y) && this.floor.sample(to.x, to.y),
    )
    const move = moves[Math.floor((random.twelfth() * moves.length) / 12)]
    if (move) hero.set(move)
    this.heroSteps++
  }

  /** The heroes on each cell, in reading order. */
  private crowds(heroes: Agent[]): [cell: number, heroes: Agent[]][] {
    const crowds = new Map<number, Agent[]>()
    for (const hero of heroes) {
      const cell = this.level.maze.indexOf(hero.get('x'), hero.get('y'))
      this.visits[cell]++
      crowds.set(cell, [...(crowds.get(cell) ?? []), hero])
    }
    return [...crowds].sort(([a], [b]) => a - b)
  }
}

function winnerAmong(rivals: Agent[], random: Random): Agent {
  if (rivals.length === 1) return rivals[0]
  const most = Math.max(...rivals.map((hero) => hero.get('health')))
  const tied = rivals.filter((hero) => hero.get('health') === most)
  return tied[tied.length > 1 ? random.below(tied.length) : 0]
}
