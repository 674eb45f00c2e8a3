import type { QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core'
import { clamp } from '../../clamp'
import { formatCount } from '../../limits'
import { Random } from '../../random'
import { MOVES, type Move } from '../../maze/move'
import { seedOfDraws, type Brain } from '../brain'
import { Fault, MOVES_IN_WORDS } from '../failure'
import { STRATEGY_LIMITS } from '../limits'
import type { Notebook } from '../notes'
import type { ViewSource } from '../view'
import { unbalancedIn } from './brackets'
import { Machine } from './machine'
import { outlineOf, type Outline } from './outline'
import { PRELUDE, QUESTIONS } from './prelude'
import { flagOfLoop, INT, REAL, SHARED_BYTES } from './shared'

const FILE = 'strategy.js'
/** About what a call out of the interpreter takes. */
const CALL_STEPS = 200
/** Of a turn that is played again, for a view that was kept. */
const REPLAY_STEPS = 50
const TOO_DEEP =
  'its calls go too deep; if a function does not call itself without end, use a loop and a list'
const ENTRIES = ['adopt', 'turn', 'complaint', 'marks', 'explain', 'where'] as const

/** From the innermost call outward. */
const linesIn = (stack: unknown): number[] =>
  Array.from(String(stack).matchAll(/strategy\.js:(\d+)/g), ([, line]) => Number(line))

/** A strategy can change what the prelude relies on, so nothing that comes back is trusted. */
function parsed(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text))
  } catch {
    return {}
  }
}

const asLine = (line: unknown) => (Number.isInteger(line) && (line as number)) || null

/** Runs strategies, one run at a time, with no way to the disk, the network or a clock. */
export class Sandbox {
  private readonly entries: Record<(typeof ENTRIES)[number], QuickJSHandle>
  private readonly random = new Random(0)
  private hasDrawn = false
  private view!: ViewSource
  private notebook: Notebook | null = null
  private outline!: Outline
  private readonly ints: Int32Array
  private readonly reals: Float64Array
  private readonly loopFlags: Uint8Array

  private constructor(private readonly machine: Machine) {
    const { context } = machine
    const answer = machine.quickFunction(() => this.answer())
    const write = context.newFunction('', (json) =>
      machine.charged(CALL_STEPS, () => {
        this.notebook?.write(JSON.parse(context.getString(json)))
        this.ints[INT.takesLog] = Number(this.notebook?.hasRoom)
      }),
    )
    const given = [answer, write]
    ;[given[2], this.ints] = machine.share(Int32Array, SHARED_BYTES.ints)
    ;[given[3], this.reals] = machine.share(Float64Array, SHARED_BYTES.reals)
    ;[given[4], this.loopFlags] = machine.share(Uint8Array, SHARED_BYTES.loops)
    machine.onHalfway = () => this.loopFlags.fill(0)
    const prelude = context.evalCode(PRELUDE, 'prelude', { type: 'global' }).unwrap()
    const entries = context.callFunction(prelude, context.undefined, given).unwrap()
    this.entries = Object.fromEntries(
      ENTRIES.map((name) => [name, context.getProp(entries, name)]),
    ) as Sandbox['entries']
    machine.save()
  }

  static async create(): Promise<Sandbox> {
    return new Sandbox(await Machine.create())
  }

  brainOf(code: string, steps: number): Brain {
    const outline = outlineOf(code)
    return {
      isRepeatable: () => !this.hasDrawn,
      start: (seed, notebook) => {
        this.hasDrawn = false
        this.notebook = notebook
        this.random.reseed(seedOfDraws(seed))
        this.machine.rewind()
        this.outline = outline
        this.ints[INT.takesLog] = this.ints[INT.takesMarks] = Number(!!notebook)
        this.guarded(steps, () => this.load(code))
      },
      think: (view) => {
        this.view = view
        return this.guarded(steps, () => this.turn())
      },
    }
  }

  private answer(): QuickJSHandle | void {
    const { machine, ints, reals } = this
    const question = QUESTIONS[ints[INT.asked]]
    if (question === 'draws') {
      this.hasDrawn = true
      for (let at = REAL.firstDraw; at < reals.length; at++) reals[at] = this.random.fraction()
      return
    }
    const turn = clamp(ints[INT.askedTurn], 0, this.view.turn)
    const isPast = turn < this.view.turn
    const steps = CALL_STEPS + (isPast ? REPLAY_STEPS * this.view.turnsToRecall(turn) : 0)
    return machine.charged(steps, () => {
      const view = isPast ? this.view.recall(turn) : this.view
      let part: unknown[]
      if (question === 'keys') part = view.basics().keys
      else if (question !== 'map') part = view.list(question)
      else part = isPast ? view.map() : view.chart.takeChangedRows()
      if (question === 'map' && part.length === 0) return
      return machine.context.newString(JSON.stringify(part))
    })
  }

  private load(source: string): void {
    const { code, importLine, candidate, mayListKeys } = this.outline
    const { context } = this.machine
    if (importLine !== null) {
      throw new Fault(
        'a strategy cannot import anything; put all its code in this file',
        importLine,
      )
    }
    const loaded = context.evalCode(code, FILE, { type: 'module' })
    if (loaded.error && !this.machine.exceeded) {
      // An open string hides the brackets after it.
      const isSyntax = /^SyntaxError(?!.*(string|regexp|comment|character))/.test(
        String(parsed(this.call('explain', loaded.error)).message),
      )
      const fault = isSyntax && unbalancedIn(source)
      if (fault) throw fault
    }
    const result = this.valueOf(loaded)
    const state = context.getPromiseState(result)
    if (state.type === 'pending') throw new Fault('a strategy cannot await anything', 1)
    const answer = this.call(
      'adopt',
      this.valueOf(state as VmCallResult<QuickJSHandle>),
      mayListKeys ? context.true : context.false,
    )
    if (answer === 'ready') return
    if (answer) throw new Fault(`it exports ${answer.slice(0, 60)}, which is not a function`, 1)
    const advice = candidate
      ? `add the line: export default ${candidate.name}`
      : 'start with: export default function (view, memory, random) {'
    throw new Fault(`it has no "export default"; ${advice}`, candidate?.line ?? 1)
  }

  private turn(): Move {
    const { ints, reals, notebook } = this
    const view = this.view.basics()
    ints[INT.x] = view.x
    ints[INT.y] = view.y
    ints[INT.turn] = view.turn
    ints[INT.width] = view.width
    ints[INT.height] = view.height
    ints[INT.maxTurns] = view.maxTurns
    ints[INT.sides] = view.moves.reduce((sides, move) => sides | (1 << MOVES.indexOf(move)), 0)
    ints[INT.keyCount] = view.keys.length
    ints[INT.takesLog] = Number(!!notebook?.hasRoom)
    ints[INT.markCount] = 0
    reals[REAL.health] = view.health
    reals[REAL.gold] = view.gold
    reals[REAL.maxHealth] = view.maxHealth
    reals[REAL.attack] = view.attack
    reals[REAL.defense] = view.defense
    const thrown = this.machine.quickCall(this.entries.turn)
    if (thrown) throw new Thrown(thrown)
    if (ints[INT.markCount] > 0) notebook?.mark(parsed(this.call('marks')))
    if (ints[INT.move] >= 0) return MOVES[ints[INT.move]]
    const { shown, line } = parsed(this.call('complaint'))
    throw new Fault(`it returned ${String(shown).slice(0, 60)}; ${MOVES_IN_WORDS}`, asLine(line))
  }

  private call(entry: keyof Sandbox['entries'], ...values: QuickJSHandle[]): string {
    const { context } = this.machine
    const result = context.callFunction(this.entries[entry], context.undefined, values)
    return this.valueOf(result).consume(context.getString)
  }

  private valueOf(result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    if (result.error) throw new Thrown(result.error)
    return result.value
  }

  private guarded<Result>(steps: number, work: () => Result): Result {
    const { machine } = this
    try {
      return machine.limited(steps, work)
    } catch (error) {
      if (error instanceof Fault) throw error
      const { exceeded } = machine
      const loopFlags = this.loopFlags.slice()
      const told = machine.inquest(() =>
        error instanceof Thrown
          ? parsed(this.call('explain', error.value))
          : { stack: this.call('where') },
      )
      const lines = linesIn(told?.stack)
      const endless = exceeded === 'steps' ? this.endlessLoop(lines, loopFlags) : undefined
      const message = String(told?.message ?? error).slice(0, 500)
      const line = endless ?? this.assignmentIn(message, lines[0]) ?? lines[0] ?? asLine(told?.line)
      if (error instanceof RangeError || message.endsWith('Error: stack overflow')) {
        if (exceeded !== 'memory') throw new Fault(TOO_DEEP, lines[0] ?? null)
      }
      throw new Fault(exceeded ? describeExcess(exceeded, steps) : message, line)
    }
  }

  /** QuickJS drops what follows an assignment to a constant, and tells the last line that it dropped. */
  private assignmentIn(message: string, told: number): number | undefined {
    const [, name] = /^TypeError: '(.+)' is read-only/.exec(message) ?? []
    return this.outline.assignments
      .get(name)
      ?.filter((line) => line <= told)
      .at(-1)
  }

  /** Of the loops under way, the innermost that was not entered in the last half of the turn. */
  private endlessLoop(lines: number[], flags: Uint8Array): number | undefined {
    const loops = this.outline.loops.map((loop, place) => ({ ...loop, place })).reverse()
    const underWay = lines.flatMap((line) =>
      loops.filter(({ first, last }) => first <= line && line <= last),
    )
    return (underWay.find(({ place }) => !flags[flagOfLoop(place)]) ?? underWay[0])?.first
  }
}

/** What the script threw. */
class Thrown extends Error {
  constructor(readonly value: QuickJSHandle) {
    super('it threw something that cannot be shown')
  }
}

const describeExcess = (limit: 'steps' | 'memory', steps: number): string =>
  limit === 'steps'
    ? `it took more than ${formatCount(steps)} steps in one turn; is there an endless loop?`
    : `it needs more than ${STRATEGY_LIMITS.memoryBytes / 2 ** 20} MiB of memory; does a list grow without end?`
