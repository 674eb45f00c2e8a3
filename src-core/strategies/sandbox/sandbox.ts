import type { QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core'
import { formatCount } from '../../limits'
import { Random } from '../../random'
import { MOVES, type Move } from '../../maze/move'
import type { Brain } from '../brain'
import { Fault, MOVES_IN_WORDS } from '../failure'
import { STRATEGY_LIMITS } from '../limits'
import type { Notebook } from '../notes'
import type { ListName, ViewSource } from '../view'
import { Machine } from './machine'
import { outlineOf, type Outline } from './outline'
import { PRELUDE } from './prelude'

const FILE = 'strategy.js'
/** Keeps a strategy's draws from foretelling those of the level. */
const SEED_MASK = 0x5bd1e995
/** About what a call out of the interpreter takes. */
const CALL_STEPS = 200
const TOO_DEEP = 'its calls go too deep; does a function call itself without end?'
const ENTRIES = ['adopt', 'turn', 'marks', 'explain', 'where'] as const

const lineIn = (stack: unknown): number | null =>
  Number(/strategy\.js:(\d+)/.exec(String(stack))?.[1]) || null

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

  private constructor(private readonly machine: Machine) {
    const { context } = machine
    const offer = (work: (text: string) => QuickJSHandle | void) =>
      context.newFunction('', (argument) =>
        machine.charged(CALL_STEPS, () => work(argument && context.getString(argument))),
      )
    const ask = offer((name) => context.newString(JSON.stringify(this.part(name))))
    const write = offer((json) => this.notebook?.write(JSON.parse(json)))
    const draw = offer(() => {
      this.hasDrawn = true
      return context.newNumber(this.random.fraction())
    })
    const prelude = context.evalCode(PRELUDE, 'prelude', { type: 'global' }).unwrap()
    const entries = context.callFunction(prelude, context.undefined, ask, write, draw).unwrap()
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
        this.random.reseed((seed ^ SEED_MASK) >>> 0)
        this.machine.rewind()
        this.guarded(steps, () => this.load(outline))
      },
      think: (view) => {
        this.view = view
        return this.guarded(steps, () => this.turn())
      },
    }
  }

  private part(name: string): unknown {
    return name === 'map' ? this.view.chart.takeChangedRows() : this.view.list(name as ListName)
  }

  private load({ code, importLine, candidate }: Outline): void {
    const { context } = this.machine
    if (importLine !== null) {
      throw new Fault(
        'a strategy cannot import anything; put all its code in this file',
        importLine,
      )
    }
    const result = this.valueOf(context.evalCode(code, FILE, { type: 'module' }))
    const state = context.getPromiseState(result)
    if (state.type === 'pending') throw new Fault('a strategy cannot await anything', 1)
    const answer = this.call('adopt', this.valueOf(state as VmCallResult<QuickJSHandle>))
    if (answer === 'ready') return
    if (answer) throw new Fault(`it exports ${answer.slice(0, 60)}, which is not a function`, 1)
    const advice = candidate
      ? `add the line: export default ${candidate.name}`
      : 'start with: export default function (view, memory, random) {'
    throw new Fault(`it has no "export default"; ${advice}`, candidate?.line ?? 1)
  }

  private turn(): Move {
    const answer = this.machine.context
      .newString(JSON.stringify(this.view.basics()))
      .consume((basics) => this.call('turn', basics))
    const marks = this.call('marks')
    if (marks) this.notebook?.mark(parsed(marks))
    if (MOVES.includes(answer as Move)) return answer as Move
    const { shown, line } = parsed(answer)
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
      const told = machine.inquest(() =>
        error instanceof Thrown
          ? parsed(this.call('explain', error.value))
          : { stack: this.call('where') },
      )
      const line = lineIn(told?.stack) ?? asLine(told?.line)
      if (exceeded) throw new Fault(describeExcess(exceeded, steps), line)
      const message = String(told?.message ?? error).slice(0, 500)
      const isTooDeep = error instanceof RangeError || message.endsWith('Error: stack overflow')
      throw new Fault(isTooDeep ? TOO_DEEP : message, line)
    }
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
