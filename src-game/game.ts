import { worstDamage } from '#core/mechanics/fight'
import type { Position } from '#core/maze/cell'
import { writeCode, type RecordedPlay } from '#core/playtest/play-code'
import { unpackLevel, type GameData, type GameLevel } from '#core/publish/game-data'
import type { Move } from '#core/maze/move'
import { Attempt } from './attempt'
import { bySerial, loadProgress, randomBelow, saveProgress, type Progress } from './progress'

/** Enough for variety, and few enough for a short code. */
const SEEDS = 1024

export type Happening =
  | { type: 'start' | 'undo' | 'setting' }
  | { type: 'turn' | 'bump'; from: Position; toward: Position; isBlocked: boolean }

/** The levels in order, the one being played, and what is kept of it all. */
export class Game {
  readonly progress: Progress
  index = 0
  attempt!: Attempt
  canSave = true
  readonly #listeners: ((happening: Happening) => void)[] = []
  #serial = 0
  /** What a restart ended, so that Undo can bring it back. */
  #restarted: { seed: number; moves: string; serial: number } | null = null

  constructor(readonly data: GameData) {
    this.progress = loadProgress(data.title)
    const [index, version] = this.progress.last ?? [0, 0]
    this.goTo(data.levels[index]?.stamp.version === version ? index : 0)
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
    const { seed, play, state } = this.attempt
    const givesUp = state === 'playing' && play.turn > 0
    if (givesUp) this.#record()
    if (play.turn > 0)
      this.#restarted = state === 'won' ? null : { seed, moves: play.script, serial: this.#serial }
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
    if (attempt.state !== 'playing') this.#record()
    this.#tell({ type: 'turn', from, toward, isBlocked })
  }

  undo(): void {
    if (!this.canUndo) return
    const restarted = this.#restarted
    this.#restarted = null
    if (restarted) return this.#resume(restarted)
    // The death stays on record, and what follows is another play.
    if (this.attempt.state === 'lost') this.#serial = ++this.progress.serial
    this.attempt.takeBack()
    this.#tell({ type: 'undo' })
  }

  toggle(setting: 'isMuted' | 'hasFog'): void {
    this.progress[setting] = !this.progress[setting]
    this.#tell({ type: 'setting' })
  }

  /** An undone restart gave nothing up. A death before it stays on record. */
  #resume(play: { seed: number; moves: string; serial: number }): void {
    const { progress } = this
    if (new Attempt(this.attempt.level, play.seed, play.moves).state === 'playing') {
      progress.plays = progress.plays.filter(({ serial }) => serial !== play.serial)
    }
    this.#begin(play)
  }

  #begin(saved?: { seed: number; moves: string; serial?: number }): void {
    const level = unpackLevel(this.current.packed)
    const hasChance = level.monsters.some(
      (monster) => monster.movement !== 'still' || worstDamage(monster) > monster.damage,
    )
    const seed = saved?.seed ?? this.data.seed ?? (hasChance ? randomBelow(SEEDS) : 0)
    this.attempt = new Attempt(level, seed, saved?.moves)
    this.#serial = saved?.serial ?? ++this.progress.serial
    this.#tell({ type: 'start' })
  }

  get #play(): RecordedPlay {
    const { seed, play } = this.attempt
    return { level: this.current.stamp, serial: this.#serial, seed, moves: play.script }
  }

  #record(): void {
    const { progress, attempt } = this
    const { version } = this.current.stamp
    progress.plays = bySerial([...progress.plays, this.#play])
    if (attempt.state !== 'won') return
    progress.best[version] = Math.min(progress.best[version] ?? Infinity, attempt.play.turn)
  }

  #tell(happening: Happening): void {
    const { progress, attempt, data } = this
    const { level, ...play } = this.#play
    if (attempt.state === 'playing' && play.moves) progress.unfinished[level.version] = play
    else delete progress.unfinished[level.version]
    const index = this.index + Number(attempt.state === 'won' && this.hasNext)
    progress.last = [index, data.levels[index].stamp.version]
    this.canSave = saveProgress(data.title, progress)
    for (const listener of this.#listeners) listener(happening)
  }
}
