import { arrivalOf, arriveAt, type Arrival } from '#core/game/arrival'
import type { Position } from '#core/maze/cell'
import { writeCode } from '#core/playtest/play-code'
import { unpackLevel, type GameData, type PublishedLevel } from '#core/publish/game-data'
import type { Move } from '#core/maze/move'
import { hasChance } from '#core/mechanics/monster'
import { Attempt, type State } from './attempt'
import { bySerial, keepPlay, keptMoves, randomBelow, type Progress, type Setting } from './progress'
import { ProgressStore } from './progress-store'
import { shownStats, type ShownStats } from './shown-stats'

/** Enough for variety, and few enough for a short code. */
const SEEDS = 1024

export interface Step {
  readonly from: Position
  readonly toward: Position
  readonly isBlocked: boolean
}

export type Happening =
  { type: 'start' | 'undo' | 'setting' } | ({ type: 'turn' } & Step) | ({ type: 'bump' } & Step)

/** Levels that are published without a game have only the last. */
export type Screen = 'title' | 'intro' | 'levelIntro' | 'ending' | 'level'

type SavedPlay = Progress['unfinished'][number]

/** The levels in order, the one being played, and what is kept of it all. */
export class Game {
  index = 0
  screen: Screen = 'level'
  attempt!: Attempt
  shown!: ShownStats
  /** What each level's win is kept under: its version, and which of that version it is. */
  readonly #winKeys: string[]
  /** What was carried into this level. Another tab's win does not change it. */
  #arrival: Arrival | null = null
  readonly #store: ProgressStore
  readonly #listeners: ((happening: Happening) => void)[] = []
  /** The attempt, as this tab last put it on record. */
  #kept!: SavedPlay
  /** What a restart ended, so that Undo can bring it back. */
  #restarted: SavedPlay | null = null

  constructor(readonly data: GameData) {
    this.#store = new ProgressStore(data)
    const counts = new Map<number, number>()
    this.#winKeys = data.levels.map(({ stamp: { version } }) => {
      counts.set(version, (counts.get(version) ?? 0) + 1)
      return `${version} ${counts.get(version)}`
    })
    this.#open(this.#lastPlayed(), data.story ? 'title' : 'level')
  }

  get state(): State | 'title' | 'text' {
    return this.screen === 'level' ? this.attempt.state : this.screen === 'title' ? 'title' : 'text'
  }

  get progress(): Progress {
    return this.#store.progress
  }

  get canSave(): boolean {
    return this.#store.canSave
  }

  get current(): PublishedLevel {
    return this.data.levels[this.index]
  }

  get hasNext(): boolean {
    return this.index + 1 < this.data.levels.length
  }

  get hasFog(): boolean {
    return this.data.fog || this.progress.hasFog
  }

  get canUndo(): boolean {
    return (
      this.screen === 'level' &&
      this.attempt.state !== 'won' &&
      (this.attempt.play.turn > 0 || this.#restarted !== null)
    )
  }

  get canContinue(): boolean {
    return this.index > 0 || this.attempt.play.turn > 0
  }

  /** Of this game's plays so far, finished or not. Null if there are none, or none are asked for. */
  get code(): string | null {
    if (this.data.story && !this.data.playtest) return null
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

  /** In a whole game, a level opens when the one before it is won. */
  isOpen(index: number, { wins } = this.progress): boolean {
    const { story } = this.data
    if (!story || index === 0 || this.#winKeys[index - 1] in wins) return true
    return story.carry.length === 0 && this.#winKeys[index] in wins
  }

  /** Takes a level up where it was left. */
  goTo(index: number): void {
    this.#open(index, 'levelIntro')
  }

  showTitle(): void {
    this.#open(this.#lastPlayed(), 'title')
  }

  /** The best results stay, and so do the levels that are open. */
  startAnew(): void {
    this.#open(0, this.data.story?.intro.trim() ? 'intro' : 'levelIntro', { anew: true })
  }

  /** Moves on from a title, a text, a win or a death. */
  proceed(): void {
    const { screen, state, index, data } = this
    if (screen === 'title') return this.canContinue ? this.goTo(index) : this.startAnew()
    if (screen === 'intro') return this.#show('levelIntro')
    if (screen === 'levelIntro') return this.#show('level')
    if (screen === 'ending') return this.#open(0, 'title', { anew: true })
    if (state === 'playing') return
    if (state === 'won' && this.hasNext) this.#open(index + 1, 'levelIntro', { anew: !!data.story })
    else if (state === 'lost' || !data.story) this.restart()
    else if (data.story.ending.trim()) this.#show('ending')
    else this.#open(0, 'title', { anew: true })
  }

  restart(): void {
    if (this.screen !== 'level') return
    const { play, state } = this.attempt
    if (state === 'playing' && play.turn > 0) this.#keep({ givesUp: true })
    if (play.turn > 0) this.#restarted = state === 'won' ? null : this.#kept
    this.#begin()
  }

  move(move: Move): void {
    const { attempt } = this
    if (this.state !== 'playing') return
    const [from, toward] = [attempt.hero, attempt.ahead(move)]
    const isBlocked = move !== '.' && attempt.preview(move).does === 'nothing'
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

  toggle(setting: Setting): void {
    this.progress[setting] = !this.progress[setting]
    this.#store.save()
    this.refresh()
  }

  /** Shows the settings and the progress as they now are. */
  refresh(): void {
    this.#tell({ type: 'setting' })
  }

  /** If that level has been edited or is no longer open, a whole game goes on at the first that is not won. */
  #lastPlayed(): number {
    const { last, wins } = this.progress
    const [index, version] = last ?? [0, 0]
    if (this.data.levels[index]?.stamp.version === version && this.isOpen(index)) return index
    return this.data.story
      ? Math.max(
          0,
          this.#winKeys.findIndex((key) => !(key in wins)),
        )
      : 0
  }

  get #start(): string | undefined {
    const { story } = this.data
    return (
      story &&
      JSON.stringify([this.#winKeys[this.index], story.carry.map((key) => this.#arrival?.[key])])
    )
  }

  #open(index: number, screen: Screen, { anew = false } = {}): void {
    const { wins, unfinished } = this.progress
    this.index = index
    this.#restarted = null
    this.#arrival = wins[this.#winKeys[index - 1]] ?? null
    const { stamp } = this.current
    const saved = unfinished[stamp.version] as SavedPlay | undefined
    const resumes = saved && !anew && saved.start === this.#start
    if (saved && !resumes) keepPlay(this.progress, { ...saved, level: stamp }, true)
    this.screen = resumes && screen === 'levelIntro' ? 'level' : this.#unlessEmpty(screen)
    this.#begin(resumes ? saved : undefined)
  }

  #unlessEmpty(screen: Screen): Screen {
    return screen === 'levelIntro' && !this.current.intro?.trim() ? 'level' : screen
  }

  #show(screen: Screen): void {
    this.screen = this.#unlessEmpty(screen)
    this.#tell({ type: 'start' })
  }

  #begin(saved?: SavedPlay): void {
    const { story } = this.data
    const level = arriveAt(unpackLevel(this.current.packed), story?.carry ?? [], this.#arrival)
    this.shown = shownStats(level, story?.carry)
    const drawsSeed = level.monsters.some(hasChance)
    const seed = saved?.seed ?? this.data.seed ?? (drawsSeed ? randomBelow(SEEDS) : 0)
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
    this.#kept = {
      seed,
      moves: play.script,
      serial: hasForked ? ++progress.serial : serial,
      start: this.#start,
    }
    keepPlay(progress, { ...this.#kept, level }, givesUp || state !== 'playing')
    if (state === 'won') {
      progress.best[level.version] = Math.min(progress.best[level.version] ?? Infinity, play.turn)
      if (data.story) progress.wins[this.#winKeys[this.index]] = arrivalOf(attempt.hero)
    }
    const next = this.hasNext ? this.index + 1 : data.story ? 0 : this.index
    const index = state === 'won' ? next : this.index
    progress.last = [index, data.levels[index].stamp.version]
    this.#store.save()
  }

  #tell(happening: Happening): void {
    for (const listener of this.#listeners) listener(happening)
  }
}
