import { Random } from '../../random'
import { costOf, oneOf, type Draft, type Parameter } from '../parameters/parameter'
import type { Candidate } from './candidate'
import { departsFrom, isIndependent, pickResults, RESULTS } from './pick'
import { Proposer } from './proposer'
import { Race, type RaceSetup } from './race'

// None of these depends on the number of workers, and so neither does the result.
const FIELD = 24
const BEAM = 3
const TRIES_FOR_A_FIELD = 8 * FIELD
/** Rounds without a gain, after which a climb is given up: to the targets, and to a simpler way. */
const PATIENCE = { reach: 6, simplify: 2 }
const LEAST_GAIN = { score: 0.05, share: 0.02, cost: 0.2 }
/** A larger budget buys more, for as long as they find something new to try. */
const ATTEMPTS = { least: 16, runsEach: 125_000 }

type Rule = (draft: Draft) => boolean

/**
 * Climbs from the level to the targets, and then to ever simpler ways of meeting them. It starts
 * over, without a change that earlier results rest on, until it has three or its runs are spent.
 */
export class HillClimb {
  private readonly race: Race
  private readonly random: Random
  private readonly proposer: Proposer
  private differs = isIndependent

  constructor(
    private readonly setup: RaceSetup,
    private readonly onRound: (spent: number, found: number) => void,
  ) {
    this.race = new Race(setup)
    this.random = new Random(setup.seed)
    this.proposer = new Proposer(setup.parameters, this.random)
  }

  /** Up to three that differ, best first. */
  async run(): Promise<Candidate[]> {
    const { race, random } = this
    const root = race.enter(new Map(), null)!
    await race.run([root], 1)
    const attempts = Math.max(ATTEMPTS.least, this.setup.budget / ATTEMPTS.runsEach)
    // A par costs little to try, so its attempts are over long before its budget is.
    const goesOn = () => this.setup.trials.players.length === 0 && this.found().length === 0
    for (let attempt = 0; (attempt < attempts || goesOn()) && !race.isOver; attempt++) {
      const { spent } = race
      // A puzzle has few things to move, so in the end another place for the same one will do.
      const mayRepeat = this.setup.trials.hasPar && attempt >= ATTEMPTS.least / 2
      if (mayRepeat) this.differs = departsFrom
      const found = this.found()
      if (found.length === RESULTS) break
      const banned = new Set<Parameter>(found.map(({ draft }) => oneOf([...draft.keys()], random)))
      // A number that all results need, such as the hero's health, is let back in now and then.
      if (attempt > RESULTS && attempt % 2 === 0)
        banned.delete([...banned][random.below(banned.size + 1)])
      if (mayRepeat) banned.clear()
      const isFree: Rule = (draft) =>
        ![...banned].some((parameter) => draft.has(parameter)) &&
        found.every((result) => this.differs(draft, result.draft))
      const best = await this.climb([root], isFree, PATIENCE.reach)
      if (best) await this.simplify(best, isFree)
      if (attempt >= ATTEMPTS.least && race.spent === spent) break
    }
    return this.results()
  }

  /** How many changed levels it has judged. */
  get tried(): number {
    return [...this.race.known.values()].filter((one) => one?.stage && one.draft.size).length
  }

  private results(): Candidate[] {
    const allowed = [...this.race.known.values()].filter((one) => one?.isAllowed && one.draft.size)
    return pickResults(allowed as Candidate[], (one) => this.race.isGood(one))
  }

  /** The good results so far, of which none is just another with more done to it. */
  private found(): Candidate[] {
    const good = this.results().filter((one) => this.race.isGood(one))
    return good.filter(({ draft }, index) =>
      good.slice(0, index).every((earlier) => this.differs(draft, earlier.draft)),
    )
  }

  /** The first good candidate that it comes to, or else the nearest. */
  private async climb(start: Candidate[], isFree: Rule, patience: number) {
    const { race, proposer, random } = this
    let beam = start
    let record = Infinity
    for (let idle = 0; idle < patience && beam.length > 0 && !race.isOver; idle++) {
      if (race.isGood(beam[0]) && beam[0].draft.size > 0) break
      const parents = [beam[0], ...beam]
      const propose = (parent: Candidate) => proposer.propose(parent)
      beam = await this.round(beam, () => oneOf(parents, random), propose, isFree)
      if (beam[0]?.score < record * (1 - LEAST_GAIN.share) - LEAST_GAIN.score) {
        record = beam[0].score
        idle = -1
      }
    }
    return beam.at(0)
  }

  private async simplify(start: Candidate, isFree: Rule): Promise<void> {
    const { race, proposer } = this
    for (let best = start; best.draft.size > 0 && !race.isOver;) {
      const ceiling = best.cost - LEAST_GAIN.cost
      const isSimpler: Rule = (draft) => draft.size > 0 && costOf(draft) < ceiling && isFree(draft)
      const lessen = ({ draft }: Candidate) => proposer.lessen(draft)
      const lesser = await this.round([], () => best, lessen, isSimpler)
      const isGood = race.isGood(best)
      const next = isGood ? await this.climb(lesser, isSimpler, PATIENCE.simplify) : lesser.at(0)
      if (!next || (isGood ? !race.isGood(next) : next.hope > best.hope)) return
      best = next
    }
  }

  /** Races the beam against a field of new drafts, and gives the next beam. */
  private async round(
    beam: Candidate[],
    parentOf: () => Candidate,
    draftOf: (parent: Candidate) => Draft,
    isFree: Rule,
  ): Promise<Candidate[]> {
    const field = new Set(beam)
    const fresh = new Set<Candidate>()
    for (let tries = 0; tries < TRIES_FOR_A_FIELD && fresh.size < FIELD; tries++) {
      const parent = parentOf()
      const draft = draftOf(parent)
      const candidate = isFree(draft) && this.race.enter(draft, parent)
      if (!candidate) continue
      field.add(candidate)
      if (candidate.stage === 0) fresh.add(candidate)
    }
    const next = await this.race.run([...field], BEAM)
    for (const candidate of fresh) if (candidate.stage > 0) this.proposer.learn(candidate)
    this.onRound(this.race.spent, this.found().length)
    return next
  }
}
