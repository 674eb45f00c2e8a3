import { clamp } from '../../clamp'
import type { Random } from '../../random'
import { oneOf, turned, valueIn, type Draft, type Parameter } from '../parameters/parameter'
import type { ParameterSet } from '../parameters/parameters'
import { lengthOf, type Candidate } from './candidate'

/** What one turn of one parameter did to the misses. */
interface Lesson {
  readonly parameter: Parameter
  readonly from: number
  readonly to: number
  readonly effect: readonly number[]
}

interface Forecast {
  readonly draft: Draft
  readonly misses: readonly number[]
}

/** Older lessons were learned on levels too unlike the present ones. */
const MOST_LESSONS = 120
/** Forecasts cost no runs, so many are made for each one that is played. */
const FORECASTS = 24
const MOST_STRETCH = 4
const PRICE_OF_A_CHANGE = 0.3
const MOST_IN_A_PUSH = 16

/** Thinks of drafts to try: some at random, and some by adding up what single changes have done. */
export class Proposer {
  private lessons: Lesson[] = []

  constructor(
    private readonly parameters: ParameterSet,
    private readonly random: Random,
  ) {}

  propose(parent: Candidate): Draft {
    const { draft } = parent
    const roll = this.random.below(100)
    if (roll < 40 && this.lessons.length > 0) return this.forecast(parent)
    if (roll < 52 && draft.size > 0) return this.step(draft, this.changedParameter(draft))
    if (roll < 60 && draft.size > 0) return this.step(this.undoOne(draft))
    if (roll < 64 && draft.size > 0) return this.undoOne(draft)
    if (roll >= 95) return this.push(draft)
    return roll >= 88 ? this.step(this.step(draft)) : this.step(draft)
  }

  /** Something less than `draft`: a change or several are taken back, or one is made smaller. */
  lessen(draft: Draft): Draft {
    const roll = this.random.below(4)
    const parameter = this.changedParameter(draft)
    if (roll === 0 && parameter.range) {
      const size = (valueIn(draft, parameter) - parameter.present) * this.random.fraction()
      return turned(draft, parameter, parameter.present + Math.trunc(size))
    }
    if (roll === 1) return new Map([...draft].filter(() => this.random.below(3) > 0))
    return turned(draft, parameter, parameter.present)
  }

  learn({ draft, parent, seen: [seen] }: Candidate): void {
    if (!parent) return
    const differing = [...new Set([...draft.keys(), ...parent.draft.keys()])].filter(
      (parameter) => valueIn(draft, parameter) !== valueIn(parent.draft, parameter),
    )
    const effect = seen.map((miss, index) => miss - parent.seen[0][index])
    if (differing.length !== 1 || lengthOf(effect) === 0) return
    const [parameter] = differing
    const lesson = {
      parameter,
      from: valueIn(parent.draft, parameter),
      to: valueIn(draft, parameter),
      effect,
    }
    this.lessons = [...this.lessons.slice(1 - MOST_LESSONS), lesson]
  }

  private changedParameter(draft: Draft): Parameter {
    return oneOf([...draft.keys()], this.random)
  }

  private undoOne(draft: Draft): Draft {
    const parameter = this.changedParameter(draft)
    return turned(draft, parameter, parameter.present)
  }

  private step(draft: Draft, parameter = this.parameters.draw(this.random)): Draft {
    return parameter
      ? turned(draft, parameter, parameter.step(valueIn(draft, parameter), this.random))
      : draft
  }

  /** Many amounts at once, all for the hero or all against, for where no single one has an effect. */
  private push(draft: Draft): Draft {
    const { random, parameters } = this
    const [way, share] = [2 * random.below(2) - 1, random.fraction()]
    const count = Math.min(parameters.amounts.length, 2 + random.below(MOST_IN_A_PUSH))
    let result = draft
    for (let tries = 0; tries < count; tries++) {
      const parameter = parameters.draw(random)
      if (!parameter?.range) continue
      const value = valueIn(draft, parameter)
      const pushed = value + way * parameter.favor! * Math.ceil(value * share)
      result = turned(result, parameter, clamp(pushed, parameter.range.min, parameter.range.max))
    }
    return result
  }

  private forecast(parent: Candidate): Draft {
    let [best, least] = [parent.draft, Infinity]
    for (let tries = 0; tries < FORECASTS; tries++) {
      let forecast: Forecast = parent
      for (let left = this.random.below(3); left >= 0; left--) {
        forecast = this.follow(forecast, oneOf(this.lessons, this.random), left === 0)
      }
      const score = lengthOf(forecast.misses) + PRICE_OF_A_CHANGE * forecast.draft.size
      if (forecast.draft !== parent.draft && score < least) [best, least] = [forecast.draft, score]
    }
    return best
  }

  /** An amount is turned as far as the lesson says is best or, unless it `isLast`, by chance. */
  private follow(
    forecast: Forecast,
    { parameter, from, to, effect }: Lesson,
    isLast: boolean,
  ): Forecast {
    const { draft, misses } = forecast
    const now = valueIn(draft, parameter)
    let [value, stretch] = now === to ? [from, -1] : [to, 1]
    if (parameter.range) {
      const along = effect.reduce((sum, part, index) => sum - part * misses[index], 0)
      const size = lengthOf(effect)
      const wanted = isLast ? along / (size * size) : 3 * this.random.fraction() - 1.5
      const step = (to - from) * clamp(wanted, -MOST_STRETCH, MOST_STRETCH)
      value = clamp(now + Math.round(step), parameter.range.min, parameter.range.max)
      stretch = (value - now) / (to - from)
    } else if (now !== from && now !== to) return forecast
    if (value === now) return forecast
    return {
      draft: turned(draft, parameter, value),
      misses: misses.map((miss, index) => miss + stretch * effect[index]),
    }
  }
}
