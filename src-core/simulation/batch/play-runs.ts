import { levelFromData, type LevelData } from '../../level/level-data'
import { LIMITS } from '../../limits'
import type { Work } from '../../work'
import { useChoosers, type Choosers } from '../chooser'
import { EFFORT_SLICE } from '../engine/advance-until'
import { Engine } from '../engine/engine'
import { FloorWatch } from '../floor-watch'
import { expertBytesOf, prepareExperts } from '../prepare-experts'
import { RunView } from '../run-view'
import { Board } from '../state/board'
import { CellCounter, type SparseCounts } from './cell-counts'
import { CourseTracer } from './courses'
import { csvName, csvRows } from './csv'
import { Deeds } from './deeds'
import { addArrival, addDeaths } from './floor-odds'
import { HarmWatch } from './harm'
import { headlineOf, type Headline } from './headline'
import { newOutcomes, setOutcome, type Outcomes } from './outcomes'
import { stakesOf, type Stakes } from './stakes'
import { addRun, newTally, type Tally } from './tally'

/** A run as somebody played it. It ends with the last move, as a script does. */
export interface RecordedRun {
  readonly seed: number
  /** Of `w a s d .` */
  readonly moves: string
}

export interface BatchJob {
  readonly level: LevelData
  readonly seed: number
  /** About how many runs each worker will play. */
  readonly runsEach?: number
  readonly countsCells: boolean
  readonly writesCsv: boolean
  readonly keepsOutcomes?: boolean
  readonly choosers?: unknown
  readonly plays?: readonly RecordedRun[]
}

/** What a range of runs came to. */
export interface BatchPart {
  readonly firstRun: number
  readonly tally: Tally
  readonly stakes: Stakes
  readonly counts: SparseCounts | null
  readonly outcomes: Outcomes | null
  readonly csv: string
  readonly milliseconds: number
  readonly expertBytes: number
}

export const seedOfRun = (batchSeed: number, run: number): number => (batchSeed + run) >>> 0

/** A job's engine, with all that counts what happens in it. */
export class LoadedJob {
  private readonly engine: Engine
  private readonly preparing: Work
  private readonly stakes: Stakes
  private readonly tracer = new CourseTracer()
  private readonly harm: HarmWatch
  private readonly deeds: Deeds
  private readonly headline: Headline
  private readonly counter: CellCounter | null
  private readonly csvNames: readonly string[] | null
  /** Of the part and the run being played. */
  private tally!: Tally
  private recorded?: RecordedRun

  constructor(
    private readonly job: BatchJob,
    private readonly choosers?: Choosers,
  ) {
    const level = levelFromData(job.level)
    // A person is held to no turn limit.
    if (job.plays) level.rules = { ...level.rules, maxTurns: LIMITS.turns.max }
    const board = new Board(level)
    const isUnwatched = !choosers && !job.plays
    const engine = (this.engine = new Engine(board, { runs: job.runsEach, isUnwatched }))
    const { state } = engine
    this.preparing = prepareExperts(level, board)
    if (choosers) useChoosers(engine, choosers)
    if (job.plays) engine.drive(0, { nextMove: () => this.recorded!.moves[state.turn] })
    this.stakes = stakesOf(board, !!(choosers ?? job.plays))
    this.counter = job.countsCells ? new CellCounter(state) : null
    this.csvNames = job.writesCsv ? board.heroes.map(({ name }) => csvName(name)) : null
    this.deeds = new Deeds(state)
    engine.observe((this.harm = new HarmWatch(state, this.deeds)))
    this.headline = headlineOf(board)
    const onArrival = (hero: number, floor: number): void =>
      addArrival(this.tally.floors, floor, state.health[hero])
    if (board.floors.length > 0) engine.observe(new FloorWatch(state, onArrival))
  }

  /** Pauses after each slice of effort. */
  *play(firstRun: number, runs: number): Generator<void, BatchPart> {
    const { job, engine, stakes, tracer, deeds, counter, csvNames } = this
    const { board, state } = engine
    yield* this.preparing
    const started = performance.now()
    const heroCount = board.heroes.length
    const tally = (this.tally = this.harm.tally = newTally(heroCount, board.floors.length))
    const outcomes = job.keepsOutcomes ? newOutcomes(firstRun, runs) : null
    const stepsBefore = engine.heroSteps
    let csv = ''
    // What a chooser does is not counted as effort, so any turn may be a long one.
    const slice = job.choosers === undefined ? EFFORT_SLICE : 1
    let pauseAt = engine.effort + slice

    for (let run = firstRun; run < firstRun + runs; run++) {
      const recorded = (this.recorded = job.plays?.[run])
      const lastTurn = recorded?.moves.length ?? Infinity
      engine.start(recorded?.seed ?? seedOfRun(job.seed, run))
      // Starting and counting a run is work too, even if it has no turns.
      pauseAt -= heroCount + 1
      const isTraced = tracer.traces(run)
      do {
        if (engine.effort >= pauseAt) {
          yield
          pauseAt = engine.effort + slice
        }
        const tracesTurn = isTraced && tracer.wantsTurn(state)
        engine.advance(tracesTurn ? Math.min(state.turn + 1, lastTurn) : lastTurn, pauseAt)
        if (tracesTurn) tracer.addTurn(state)
      } while (engine.end === null && state.turn < lastTurn)
      engine.end ??= 'scripts-done'
      if (isTraced) tracer.endRun(state)
      for (const hero in this.choosers) this.choosers[+hero].end?.(new RunView(engine), +hero)
      const standing = addRun(tally, engine, deeds, this.headline, run)
      if (outcomes) setOutcome(outcomes, run - firstRun, standing, heroCount)
      counter?.addRun()
      if (csvNames) csv += csvRows(engine, deeds, run, csvNames)
    }
    this.harm.flush()
    addDeaths(tally.floors, board, tally.deaths)
    tally.course = tracer.course
    tally.heroSteps = engine.heroSteps - stepsBefore
    const milliseconds = performance.now() - started
    const counts = counter?.drain() ?? null
    return {
      firstRun,
      tally,
      stakes,
      counts,
      outcomes,
      csv,
      milliseconds,
      expertBytes: expertBytesOf(board),
    }
  }
}
