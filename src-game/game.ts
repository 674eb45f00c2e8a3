import { worstDamage } from '#core/mechanics/fight'
import type { Position } from '#core/maze/cell'
import { writeCode } from '#core/playtest/play-code'
import { unpackLevel, type GameData, type GameLevel } from '#core/publish/game-data'
import type { Move } from '#core/maze/move'
import { Attempt } from './attempt'
import { bySerial, keepPlay, keptMoves, randomBelow, type Progress } from './progress'
import { ProgressStore } from './progress-store'

/** Enough for variety, and few enough for a short code. */
const SEEDS = 1024

export type Happening =
  | { type: 'start' | 'undo' | 'setting' }
  | { type: 'turn' | 'bump'; from: Position; toward: Position; isBlocked: boolean }

type SavedPlay = Progress['unfinished'][number]

/** The levels in order, the one being played, and what is kept of it all. */
export class Game {
  index = 0
  attempt!: Attempt
  readonly #store: ProgressStore
  readonly #listeners: ((happening: Happening) => void)[] = []
  /** The attempt, as this tab last put it on record. */
  #kept!: SavedPlay
  /** What a restart ended, so that Undo can bring it back. */
  #restarted: SavedPlay | null = null

  constructor(readonly data: GameData) {
    this.#store = new ProgressStore(data)
    const [index, version] = this.progress.last ?? [0, 0]
    this.goTo(data.levels[index]?.stamp.version === version ? index : 0)
  }

  get progress(): Progress {
    return this.#store.progress
  }

  get canSave(): boolean {
    return this.#store.canSave
  }

  get current(): GameLevel {
    return this.data.levels[this.index]
  }

  get hasNext(): boolean {
    return this.index + 1 < this.data.levels.length
  }

  get hasFog(): boolean {
    return this.data.fog || this.progress.hasFog
  }

  get canUndo(): boolean {
    return this.attempt.state !== 'won' && (this.attempt.play.turn > 0 || this.#restarted !== null)
  }

  /** Of this game's plays so far, finished or not. Null if there are none. */
  get code(): string | null {
    const { player, plays, unfinished } = this.progress
    const ofLevels = this.data.levels.flatMap(({ stamp }) => {
      const going = unfinished[stamp.version]
      const ended = plays.filter(({ level }) => level.version === stamp.version)
      return going ? [...ended, { ...going, level: stamp }] : ended
    })
    return ofLevels.length > 0 ? writeCode({ player, plays: bySerial(ofLevels) }) : null
  }

  /** It is told of the start at once. */
  listen(listener: (happening: Happening) => void): void {
    this.#listeners.push(listener)
    listener({ type: 'start' })
  }

  /** Takes a level up where it was left. */
  goTo(index: number): void {
    this.index = index
    this.#restarted = null
    this.#begin(this.progress.unfinished[this.current.stamp.version])
  }

  restart(): void {
    const { play, state } = this.attempt
    if (state === 'playing' && play.turn > 0) this.#keep({ givesUp: true })
    if (play.turn > 0) this.#restarted = state === 'won' ? null : this.#kept
    this.#begin()
  }

  move(move: Move): void {
    const { attempt } = this
    if (attempt.state !== 'playing') return
    const [from, toward] = [attempt.hero, attempt.ahead(move)]
    const isBlocked = !attempt.canEnter(toward)
    // Where nothing else moves, walking into a wall would only spoil the count of turns.
    if (isBlocked && !attempt.hasMovers)
      return this.#tell({ type: 'bump', from, toward, isBlocked })
    this.#restarted = null
    attempt.move(move)
    this.#keep()
    this.#tell({ type: 'turn', from, toward, isBlocked })
  }

  undo(): void {
    if (!this.canUndo) return
    const restarted = this.#restarted
    this.#restarted = null
    if (restarted) return this.#begin(restarted)
    // The death stays on record, and what follows is another play.
    if (this.attempt.state === 'lost') this.#kept.serial = ++this.progress.serial
    this.attempt.takeBack()
    this.#keep()
    this.#tell({ type: 'undo' })
  }

  toggle(setting: 'isMuted' | 'hasFog'): void {
    this.progress[setting] = !this.progress[setting]
    this.#store.save()
    this.refresh()
  }

  /** Shows the settings and the progress as they now are. */
  refresh(): void {
    this.#tell({ type: 'setting' })
  }

  #begin(saved?: SavedPlay): void {
    const level = unpackLevel(this.current.packed)
    const hasChance = level.monsters.some(
      (monster) => monster.movement !== 'still' || worstDamage(monster) > monster.damage,
    )
    const seed = saved?.seed ?? this.data.seed ?? (hasChance ? randomBelow(SEEDS) : 0)
    this.attempt = new Attempt(level, seed, saved?.moves)
    this.#kept = saved ? { ...saved } : { seed, moves: '', serial: ++this.progress.serial }
    this.#keep()
    this.#tell({ type: 'start' })
  }

  #keep({ givesUp = false } = {}): void {
    const { progress, attempt, data } = this
    const { state, seed, play } = attempt
    const level = this.current.stamp
    const { serial, moves } = this.#kept
    // Two tabs that take up the same play make two plays of it.
    const hasForked = (keptMoves(progress, serial) ?? moves) !== moves
    this.#kept = { seed, moves: play.script, serial: hasForked ? ++progress.serial : serial }
    keepPlay(progress, { ...this.#kept, level }, givesUp || state !== 'playing')
    if (state === 'won')
      progress.best[level.version] = Math.min(progress.best[level.version] ?? Infinity, play.turn)
    const index = this.index + Number(state === 'won' && this.hasNext)
    progress.last = [index, data.levels[index].stamp.version]
    this.#store.save()
  }

  #tell(happening: Happening): void {
    for (const listener of this.#listeners) listener(happening)
  }
}
