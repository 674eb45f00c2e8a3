import type { Level } from '../../level/level'
import { thingLabel } from '../../level/things'
import type { Position } from '../../maze/cell'
import type { EventType } from '../events'
import { isDead } from '../outcome'
import type { Observer } from '../state/observer'
import type { RunState } from '../state/run-state'
import type { Deeds } from './deeds'
import { addChange, type HealthChanges } from './health-curve'
import type { Sightings } from './sightings'

/** A monster or a trap, at the cell where it starts. */
export interface Hazard extends Position {
  readonly kind: 'monster' | 'trap'
  /** Its place in the level's list of that kind. */
  readonly index: number
  readonly name: string
}

export interface Harm extends Hazard {
  /** The damage that it deals in a run, on average. A fatal blow counts in full. */
  readonly dealt: number
  /** The heroes that it slew, over all runs. */
  readonly slew: number
}

export interface HarmTally {
  /** Damage, by monster and then by trap: see `RunState.slayers`. */
  readonly dealt: Map<number, number>
  readonly healthChanges: HealthChanges
}

export function hazardOf({ monsters, traps }: Level, slayer: number): Hazard {
  const isMonster = slayer < monsters.length
  const index = isMonster ? slayer : slayer - monsters.length
  const thing = isMonster ? monsters[index] : traps[index]
  const { x, y } = thing
  return { kind: isMonster ? 'monster' : 'trap', index, name: thingLabel(thing), x, y }
}

export function addDealt(dealt: HarmTally['dealt'], slayer: number, damage: number): void {
  dealt.set(slayer, (dealt.get(slayer) ?? 0) + damage)
}

/** Those that hurt or slew anyone, the most damage first. */
export function harmOf(
  level: Level,
  { dealt }: HarmTally,
  slayings: Sightings,
  runs: number,
): Harm[] {
  return [...new Set([...dealt.keys(), ...slayings.keys()])]
    .sort((a, b) => a - b)
    .map((slayer) => ({
      ...hazardOf(level, slayer),
      dealt: (dealt.get(slayer) ?? 0) / runs,
      slew: slayings.get(slayer)?.count ?? 0,
    }))
    .sort((a, b) => b.dealt - a.dealt || b.slew - a.slew)
}

/** Counts who deals what damage, and when health changes. */
export class HarmWatch implements Observer {
  /** Set it before a run starts. */
  tally!: HarmTally
  /** Each hero's health as the curve has it so far. */
  private readonly counted: Float64Array
  /** Damage that is not yet in the tally, whose map is too slow to go to at each blow. */
  private readonly dealt: Float64Array
  private readonly dealers: number[] = []

  /** @param deeds Is told of all that this hears, which is quicker than a second observer. */
  constructor(
    private readonly state: RunState,
    private readonly deeds: Deeds,
  ) {
    this.counted = new Float64Array(state.cells.length)
    this.dealt = new Float64Array(state.board.monsters.length + state.board.traps.length)
  }

  /** Call it before the tally is read. */
  flush(): void {
    for (const slayer of this.dealers.splice(0)) {
      addDealt(this.tally.dealt, slayer, this.dealt[slayer])
      this.dealt[slayer] = 0
    }
  }

  onStart(): void {
    const { counted, state } = this
    this.deeds.onStart()
    for (let hero = 0; hero < counted.length; hero++) counted[hero] = state.health[hero]
  }

  onEvent(type: EventType, hero: number, index: number, amount: number): void {
    this.deeds.onEvent(type, hero)
    switch (type) {
      case 'fight':
      case 'slain':
        return this.hurt(hero, index, amount)
      case 'trap':
      case 'fatal-trap':
        return this.hurt(hero, this.state.board.monsters.length + index, amount)
      case 'take':
      case 'buy':
      case 'outmatched':
      case 'clash':
        return this.recount(hero)
    }
  }

  private hurt(hero: number, slayer: number, damage: number): void {
    if (damage > 0 && this.dealt[slayer] === 0) this.dealers.push(slayer)
    this.dealt[slayer] += damage
    this.recount(hero)
  }

  private recount(hero: number): void {
    const { state, counted } = this
    const died = isDead(state.fates[hero])
    const health = died ? 0 : state.health[hero]
    addChange(this.tally.healthChanges, state.turn, health - counted[hero], died ? 1 : 0)
    counted[hero] = health
  }
}
