// QuickJS calls itself for each call that a script makes, and a browser's worker has stack for only
// about a thousand of those. This turns such calls into jumps, with the callers kept in its memory.
import {
  constant,
  encoded,
  FLOAT64,
  INT32,
  INT64,
  NO_RESULT,
  OP,
  within,
  type Code,
  type Instruction,
} from './wasm.ts'

const TYPES: Record<number, { size: number; load: number; store: number; zero: number[] }> = {
  [INT32]: { size: 4, load: 0x28, store: 0x36, zero: [0x41, 0] },
  [INT64]: { size: 8, load: 0x29, store: 0x37, zero: [0x42, 0] },
  [FLOAT64]: { size: 8, load: 0x2b, store: 0x39, zero: [0x44, ...Array(8).fill(0)] },
}

export interface Recursion {
  /** The calls to turn into jumps. Nothing but their arguments may be on the operand stack. */
  calls: Instruction[]
  parameters: number[]
  /** The global that points to the top of the stack in memory. */
  stack: number
  /** Gives the address of the lowest place that the stack may reach. */
  limitAddress: number[]
  /** How low that limit may go. */
  floor: number
}

const plain = (...bytes: (number | number[])[]): Instruction => ({ bytes: bytes.flat() })
const block = (type: number, body: Instruction[] = []) => ({ bytes: [OP.block, type], body })
const jump = (code: number, target: Instruction): Instruction => ({
  bytes: [code],
  targets: [target],
})

/** While `isResuming`, all that is before `call` is skipped, and `after` stands in its place. */
function skipTo(around: Instruction, call: Instruction, isResuming: number[], after: Instruction) {
  const body = around.body!
  const holds = (it: Instruction): boolean => it === call || !!it.body?.some(holds)
  const place = body.findIndex((it) => holds(it))
  const next = body[place]
  const elseOf = (block: Instruction) => block.body!.findIndex(({ bytes }) => bytes[0] === OP.else)
  const first = elseOf(around) < place ? elseOf(around) + 1 : 0
  const before = body.splice(first, (next === call ? place + 1 : place) - first)
  if (before.length > 0) {
    const isIf = next.bytes[0] === OP.if
    const skipped = block(isIf ? INT32 : NO_RESULT)
    const skip = [plain(isResuming), jump(OP.brIf, skipped)]
    if (isIf) {
      const otherwise = elseOf(next) < 0 ? [] : next.body!.slice(elseOf(next))
      const condition = otherwise.some(holds) ? 0 : 1
      skip.unshift(plain(constant(condition)))
      skip.push(plain(OP.drop))
    }
    skipped.body.push(...skip, ...before)
    body.splice(first, 0, skipped, ...(next === call ? [after] : []))
  }
  if (next !== call) skipTo(next, call, isResuming, after)
}

/**
 * For a function that gives a 64-bit integer. Each caller that waits lowers the stack's limit by
 * what it holds, so that the limit measures only the calls that are still the host's.
 */
export function flatten(code: Code, recursion: Recursion): Code {
  const { calls, parameters, stack, limitAddress, floor } = recursion
  const own = [...parameters, ...code.locals]
  const [entry, limit, site, depth, lowered, result] = [0, 1, 2, 3, 4, 5].map((n) => own.length + n)
  let frameBytes = 0
  const slots = [...own, INT32, INT32, INT32].map((type, local) => {
    const { size, load, store } = TYPES[type]
    const place = [0, ...encoded((frameBytes += size) - size)]
    return { local, load: [load, ...place], store: [store, ...place] }
  })
  const top = [OP.getGlobal, stack]
  const move = (way: number) =>
    plain(top, constant(16 * Math.ceil(frameBytes / 16)), way, OP.setGlobal, stack)
  const count = (way: number) => plain(OP.get, depth, constant(1), way, OP.set, depth)

  const start = { bytes: [OP.loop, NO_RESULT], body: [] as Instruction[] }
  const run = Object.assign(code.root, { bytes: [OP.block, INT64] })
  for (const instruction of within(run)) {
    if (instruction.bytes[0] === OP.return) Object.assign(instruction, jump(OP.br, run))
  }
  for (const [index, call] of calls.entries()) {
    const isResuming = [OP.get, site, ...constant(index + 1), OP.equal]
    skipTo(run, call, isResuming, plain(constant(0), OP.set, site, OP.get, result))
    const enter = [
      plain(constant(index + 1), OP.set, site, limitAddress, OP.load, 2, 0, OP.set, limit),
      move(OP.subtract),
      ...slots.map(({ local, store }) => plain(top, OP.get, local, store)),
      plain(limitAddress, OP.get, limit, top, OP.add, OP.get, entry, OP.subtract, OP.tee, lowered),
      plain(constant(floor), OP.get, lowered, constant(floor), OP.greater, OP.select),
      plain(OP.store, 2, 0, top, OP.set, entry, constant(0), OP.set, site),
      count(OP.add),
      ...parameters.map((_, local) => plain(OP.set, local)).reverse(),
      ...code.locals.map((type, at) => plain(TYPES[type].zero, OP.set, parameters.length + at)),
    ]
    Object.assign(call, jump(OP.br, start), {
      bytes: [...enter.flatMap(({ bytes }) => bytes), OP.br],
    })
  }
  start.body.push(
    run,
    plain(OP.set, result, OP.get, depth, OP.isZero),
    plain(OP.if, NO_RESULT, OP.get, result, OP.return, OP.end),
    count(OP.subtract),
    ...slots.map(({ local, load }) => plain(top, load, OP.set, local)),
    move(OP.add),
    plain(limitAddress, OP.get, limit, OP.store, 2, 0),
    jump(OP.br, start),
  )
  return {
    locals: [...code.locals, INT32, INT32, INT32, INT32, INT32, INT64],
    root: { bytes: [], body: [plain(top, OP.set, entry), start, plain(OP.trap)] },
  }
}
