import type { Hero } from '../../level/hero'
import type { Level } from '../../level/level'
import type { Position } from '../../maze/cell'
import { replayable, useChoosers, type Choosers } from '../chooser'
import { advanceUntil } from '../engine/advance-until'
import { Engine, type Steering } from '../engine/engine'
import type { EventLog } from '../engine/event-log'
import type { End } from '../outcome'
import { RunView } from '../run-view'
import { Board } from '../state/board'
import { Recording, type HeroSeries } from './recording'
import { Tracks, type HeroPlaces } from './tracks'

export interface TimelineOptions {
  steering?: Steering
  /** Each is asked once for a turn, as it is first explored; rewinding repeats what it said. */
  choosers?: Choosers
}

/**
 * One run that can be shown at any turn, in memory bounded by the level and not by the turns.
 * Methods that take `milliseconds` stop when that is spent, and give false: call them again.
 */
export class Timeline {
  /** The run at the turn shown: its heroes, and the gold and monsters that are left. */
  readonly now: RunView
  /** The heroes as they started, for `describeEvent`. */
  readonly heroes: readonly Hero[]
  protected readonly recording: Recording
  private readonly shown: Engine
  private readonly tracks: Tracks

  /** Works on a copy of the level. Throws a RangeError for an invalid level or seed. */
  constructor(
    level: Level | Board,
    seed: number,
    { steering, choosers = {} }: TimelineOptions = {},
  ) {
    const board = level instanceof Board ? level : new Board(level)
    const shared = replayable(choosers)
    const started = (logged: boolean): Engine => {
      const engine = new Engine(board, { logged, steering })
      useChoosers(engine, shared)
      engine.start(seed)
      return engine
    }
    this.recording = new Recording(started(true))
    this.shown = started(false)
    this.tracks = new Tracks(this.shown)
    this.now = new RunView(this.shown)
    this.heroes = board.heroes
  }

  /** The turn shown. */
  get turn(): number {
    return this.now.turn
  }

  /** The furthest turn worked out so far: the run's length, once `end` is known. */
  get explored(): number {
    return this.recording.turn
  }

  /** How the run will end, or null until it has been explored that far. */
  get end(): End | null {
    return this.recording.engine.end
  }

  /** The events of the turns explored, by index, so that a list can ask for just those in sight. */
  get events(): Readonly<Pick<EventLog, 'length' | 'slice' | 'ofTurn' | 'countThrough'>> {
    return this.recording.log
  }

  get places(): HeroPlaces {
    return this.tracks
  }

  /** The followed hero's cell on each of the last turns, up to the one shown. */
  get trail(): Position[] {
    return this.tracks.trail.map((cell) => this.shown.board.maze.positionOf(cell))
  }

  /** The last turn that can be played. */
  protected get horizon(): number {
    return Infinity
  }

  /** Works out the turns ahead, leaving the one shown as it is. */
  explore(milliseconds = Infinity): boolean {
    return this.recording.extend(this.horizon, performance.now() + milliseconds)
  }

  /** Shows `turn`, or the nearest that the run has. Until it gives true, an earlier one may show. */
  seek(turn: number, milliseconds = Infinity): boolean {
    const deadline = performance.now() + milliseconds
    if (!this.recording.extend(Math.min(turn, this.horizon), deadline)) return false
    const target = Math.max(0, Math.min(Math.floor(turn), this.explored))
    const runUp = Math.max(0, target - this.tracks.turnsNeeded)

    const checkpoint = this.recording.checkpoints.latestBy(runUp)
    if (this.turn > target || this.turn < checkpoint.turn || this.tracks.since > runUp) {
      this.shown.restore(checkpoint)
      this.tracks.restart()
    }
    if (this.turn < runUp) {
      const arrived = advanceUntil(this.shown, runUp, deadline)
      this.tracks.restart()
      if (!arrived) return false
    }
    while (this.turn < target) {
      this.tracks.step()
      if (performance.now() >= deadline) break
    }
    return this.turn === target
  }

  /** Keeps a trail for this hero, or for none. The next `seek`, to any turn, fills it in. */
  follow(hero: number | null): void {
    this.tracks.followed = hero
    this.tracks.restart()
  }

  /** The first explored turn after the one shown with a fight or a death. */
  nextFightOrDeath(): number | null {
    const { turn } = this
    return this.recording.notableTurns.find((notable) => notable > turn) ?? null
  }

  /** The last turn before the one shown with a fight or a death. */
  previousFightOrDeath(): number | null {
    const { turn } = this
    return this.recording.notableTurns.filter((notable) => notable < turn).at(-1) ?? null
  }

  /** A hero's health and gold on every turn explored, or on some 2,000 evenly spaced ones. */
  series(hero: number): HeroSeries {
    return this.recording.series(hero)
  }
}
