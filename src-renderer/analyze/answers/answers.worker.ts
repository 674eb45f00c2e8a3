import { reviewLevel, type ReviewOptions } from '#core/analysis/check'
import { levelFacts } from '#core/analysis/facts'
import { distancesFrom, findPath, termsOfWays } from '#core/analysis/level-paths'
import { thingAt } from '#core/analysis/phrases'
import { findProgression } from '#core/analysis/progression'
import { findRegions } from '#core/analysis/regions'
import { advise, type AdviceOptions } from '#core/analysis/solver/advice'
import { solve, type SolveOptions } from '#core/analysis/solver/solve'
import { arriveAt, type Arrival } from '#core/game/arrival'
import { CARRIED } from '#core/game/game'
import { lostCells, study, type ThingPlace } from '#core/analysis/solver/study'
import { isPuzzle } from '#core/level/is-puzzle'
import type { Position } from '#core/maze/cell'
import { Play, withStandIn, type Move } from '#core/simulation/timeline/play'
import { parOf } from '#core/tune/par'
import { expose, transfer } from 'comlink'
import { LevelMirror } from '../../workspace/background/level-mirror'
import { findHint } from './hint-steps'
import type { JudgedHero } from './judged-hero'

/** A play so far. */
interface Walk {
  seed: number
  hero: number
  moves: string
  /** Where the player began, in a level that has no hero. */
  standIn: Position | null
  /** In a game: the first hero's values as the play began. */
  arrival: Arrival | null
}

export class AnswerJobs extends LevelMirror {
  private arrivedWith(brought: Partial<Arrival> | null) {
    return arriveAt(this.level, CARRIED, brought)
  }

  facts() {
    return levelFacts(this.level)
  }

  review({ hero, brought }: JudgedHero, work: number, onJudgment: ReviewOptions['onJudgment']) {
    return reviewLevel(this.arrivedWith(brought), { hero, work, onJudgment })
  }

  /** `places` has each cell's place on the path, counted from 1; 0 for a cell that is not on it. */
  path(from: Position, to: Position) {
    const {
      cells = new Int32Array(),
      doors = [],
      slides = [],
    } = findPath(this.level, from, to) ?? {}
    const places = new Int32Array(this.level.maze.cells.length)
    cells.forEach((cell, index) => (places[cell] = index + 1))
    const terms = termsOfWays(this.level)
    return transfer({ cells, places, slides, doors: doors.length, terms }, [
      cells.buffer,
      places.buffer,
    ])
  }

  distances(from: Position) {
    const field = distancesFrom(this.level, from)
    return transfer({ ...field, terms: termsOfWays(this.level) }, [field.distances.buffer])
  }

  regions() {
    const { maze, doors, portals } = this.level
    const { labels, sizes } = findRegions(maze)
    const hasDoors = doors.length + portals.length > 0
    const terms = isPuzzle(this.level)
      ? ', by walls alone'
      : hasDoors
        ? ', doors and portals aside'
        : ''
    return transfer({ labels, sizes: Int32Array.from(sizes), terms }, [labels.buffer])
  }

  progression({ hero, brought }: JudgedHero) {
    const progression = findProgression(this.arrivedWith(brought), hero)
    return transfer(progression, [progression.stageOf.buffer])
  }

  solve(
    { hero, brought }: JudgedHero,
    options: SolveOptions,
    onProgress?: SolveOptions['onProgress'],
  ) {
    return solve(this.arrivedWith(brought), { ...options, hero, onProgress })
  }

  study({ hero, brought }: JudgedHero, work: number) {
    const { states, needless, undecided } = study(this.arrivedWith(brought), { hero, work })
    const named = (place: ThingPlace) => ({
      cell: this.level.maze.indexOf(place.x, place.y),
      name: thingAt(this.level[place.list][place.index]),
    })
    return { states, needless: needless.map(named), undecided: undecided.map(named) }
  }

  par(work: number) {
    return parOf(this.level, { work })
  }

  lostCells() {
    const lost = lostCells(this.level)
    return transfer({ lost, count: lost.reduce((sum, one) => sum + one, 0) }, [lost.buffer])
  }

  advise({ seed, hero, moves, standIn, arrival }: Walk, options: AdviceOptions) {
    const level = standIn ? withStandIn(this.level, standIn) : this.arrivedWith(arrival)
    const play = new Play(level, seed, hero)
    for (const move of moves) play.move(move as Move)
    if (options.shortens) return findHint(level, play, options)
    return { ...advise(level, play.now, hero, options), steps: [] }
  }
}

expose(new AnswerJobs())
