import type { Position } from '#core/maze/cell'
import type { Timeline } from '#core/simulation/timeline/timeline'
import { computed, markRaw, shallowReactive, shallowRef } from 'vue'
import { Places } from '#drawing/places'

/** Work allowed in a frame, for showing a turn and again for looking ahead. */
const SLICE_MILLISECONDS = 5
/** Enough for a usual run to open with its length known. */
const FIRST_LOOK_MILLISECONDS = 20
/** Past this many columns, setting the run up has taken long enough. */
const WIDE_LEVEL = 512
/** Turns a second at which a single step glides. */
const STEP_SPEED = 8

/** Moves a timeline along in real time, a slice of work a frame. What its getters give is reactive. */
export class Playback<Run extends Timeline = Timeline> {
  /** Without it, heroes jump from cell to cell. */
  glides = true
  readonly #timeline: Run
  /** The first frame of a wide level has enough to do in drawing it. */
  #sitsOutFrame: boolean
  readonly #revision = shallowRef(0)
  readonly #places = computed(() => new Places(this.timeline, this.width))
  readonly #state = shallowReactive({
    isRunning: false,
    followed: null as number | null,
    /** The turn asked for. The timeline may take some frames to get there. */
    target: 0,
    hasArrived: true,
    glide: 1,
    explored: 0,
    isExplored: false,
  })

  /** @param width The level's, to turn cells' indexes into positions. */
  constructor(
    timeline: Run,
    readonly width: number,
  ) {
    markRaw(this)
    this.#timeline = timeline
    this.#sitsOutFrame = width > WIDE_LEVEL
    if (width <= WIDE_LEVEL) this.#explore(FIRST_LOOK_MILLISECONDS)
  }

  /** Reading it tracks the turn shown. */
  get timeline(): Run {
    void this.#revision.value
    return this.#timeline
  }

  /** The same timeline, for what does not depend on the turn shown: it tracks `explored`. */
  get recorded(): Pick<Run, 'events' | 'explored' | 'heroes' | 'series'> {
    void this.#state.explored
    return this.#timeline
  }

  get isRunning(): boolean {
    return this.#state.isRunning
  }

  get followed(): number | null {
    return this.#state.followed
  }

  get target(): number {
    return Math.min(this.#state.target, this.#state.explored)
  }

  /** How far the heroes are from their last cells to those of the turn shown, 0 to 1. */
  get glide(): number {
    return this.glides ? this.#state.glide : 1
  }

  /** Whether `explored` is the last turn there is. */
  get isExplored(): boolean {
    return this.#state.isExplored
  }

  get isAtEnd(): boolean {
    return this.isExplored && this.#state.target >= this.#state.explored
  }

  /** It may turn up as more of the run is explored. */
  get nextFightOrDeath(): number | null {
    void this.#state.explored
    return this.timeline.nextFightOrDeath()
  }

  /** Whether `tick` has anything to do. */
  get isBusy(): boolean {
    const { isRunning, hasArrived, glide, isExplored } = this.#state
    return isRunning || !hasArrived || glide < 1 || !isExplored
  }

  get places(): Places {
    return this.#places.value
  }

  /** Where a hero is drawn: between two cells while it glides. */
  placeOf(hero: number): Position {
    return this.places.ofHero(hero, this.glide)
  }

  /** Runs on from the turn shown, or from the start if that is the last. */
  run(): void {
    if (this.isAtEnd) this.goTo(0)
    this.#state.isRunning = true
  }

  pause(): void {
    this.#state.isRunning = false
  }

  /** Pauses on a turn, or on the nearest that the run has. */
  goTo(turn: number): void {
    this.pause()
    this.#show(Math.max(0, turn), 1)
  }

  step(): void {
    this.pause()
    if (!this.isAtEnd) this.#show(this.#state.target + 1, 0)
  }

  follow(hero: number | null): void {
    this.#state.followed = hero
    this.#timeline.follow(hero)
    this.#show(this.#state.target, this.#state.glide)
  }

  /** Takes up the turn that the timeline is on, after a player has changed its course. */
  catchUp({ stepped }: { stepped: boolean }): void {
    // The course may be new at the same length, which `recorded` must not miss.
    Object.assign(this.#state, { isRunning: false, explored: -1 })
    this.#show(this.#timeline.turn, stepped ? 0 : 1)
    this.#explore()
  }

  /** Lets `seconds` pass, at `speed` turns a second. Turns that there is no time for are not owed. */
  tick(seconds: number, speed: number): void {
    const state = this.#state
    if (this.#sitsOutFrame) return void (this.#sitsOutFrame = false)
    if (!state.hasArrived) return this.#show(state.target, state.glide)
    if (!state.isExplored) this.#explore()

    if (!state.isRunning) {
      state.glide = Math.min(1, state.glide + (seconds * STEP_SPEED) / this.places.stretch)
    } else if (this.isAtEnd) {
      this.pause()
    } else if (speed === Infinity) {
      this.#show(state.explored, 1)
    } else {
      const progress = state.glide + seconds * speed
      const turns = Math.ceil(progress) - 1
      if (turns > 0) this.#show(state.target + turns, progress - turns)
      else state.glide = progress
    }
  }

  #explore(milliseconds = SLICE_MILLISECONDS): void {
    this.#state.isExplored = this.#timeline.explore(milliseconds)
    this.#state.explored = this.#timeline.explored
  }

  #show(turn: number, glide: number): void {
    const timeline = this.#timeline
    const hasArrived = timeline.seek(turn, SLICE_MILLISECONDS)
    const target = hasArrived ? timeline.turn : turn
    const { explored } = timeline
    Object.assign(this.#state, { target, hasArrived, explored, glide: target < turn ? 1 : glide })
    this.#revision.value++
  }
}
