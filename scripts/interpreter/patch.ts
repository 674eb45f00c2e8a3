// Gives QuickJS what it lacks for running students' code: a count of steps, a collector that hears
// of large allocations, and room for deep recursion.
import { createHash } from 'node:crypto'
import { flatten } from './flatten.ts'
import {
  constant,
  encoded,
  INT32,
  INT64,
  joined,
  movesBytes,
  NO_RESULT,
  OP,
  readCode,
  Reader,
  sized,
  within,
  writeCode,
  type Code,
} from './wasm.ts'

/** The build has no names, so these were read from `wasm2wat`'s listing, and hold for it alone. */
const BUILD = {
  sha256: '105c3bed22d457e43e3d1c3c1c6959fda62a8fe06f0fc8a985303c3a2be72232',
  importedFunctions: 19,
  stackTop: 5_333_088,
  /** JS_CallInternal. Its first two calls of itself are a script's calls; the third is `eval`. */
  interpret: { index: 221, parameters: [INT32, INT64, INT64, INT64, INT32, INT32, INT32] },
  /** js_def_malloc and js_def_realloc, with the parameter that is the size. */
  allocators: [
    { index: 499, size: 1 },
    { index: 1059, size: 2 },
  ],
  /** In bytes: JSContext.rt, JSRuntime.stack_limit, and malloc_gc_threshold from malloc_state. */
  offsets: { runtime: 16, stackLimit: 128, threshold: 92 },
}

const [FUNCTIONS, GLOBALS, EXPORTS, CODE] = [3, 6, 7, 10]
const [STACK, STEPS, SCRATCH, ALLOWANCE] = [0, 1, 2, 3]
const GLOBAL_EXPORT = 3
/** Copying 2⁵ bytes counts as a step. */
const BYTES_SHIFT = 5
const LARGE_BYTES = 128
const BYTES_BETWEEN_COLLECTIONS = 8 * 2 ** 20
/** Calls above this run in the original, which is faster. */
const DEEP = BUILD.stackTop - 2 ** 15
const STACK_FLOOR = 2 ** 18
/** What a call of the original takes of the stack in memory. */
const FRAME_BYTES = 160

const lessen = (global: number, amount: number[]) =>
  [OP.getGlobal, global, amount, OP.subtract, OP.setGlobal, global].flat()
const ifSpent = (global: number, then: number[]) =>
  [OP.getGlobal, global, constant(0), OP.less, OP.if, NO_RESULT, then, OP.end].flat()
const charge = (cost: number[]) => [...lessen(STEPS, cost), ...ifSpent(STEPS, [OP.trap])]

/** QuickJS's own counter sees only the script, so one sort could run for hours between two counts. */
function meter(code: Code): Code {
  const length = [OP.getGlobal, SCRATCH]
  const forBytes = charge([...length, ...constant(BYTES_SHIFT), OP.shiftRight])
  for (const it of within(code.root)) {
    if (it.bytes[0] === OP.loop) it.body!.unshift({ bytes: charge(constant(1)) })
    else if (movesBytes(it)) it.bytes.unshift(OP.setGlobal, SCRATCH, ...forBytes, ...length)
  }
  return code
}

/** This build cannot tell an allocation's size afterward, so its collector counts each as 8 bytes. */
function weigh({ root }: Code, size: number): void {
  const collectSoon = [OP.get, 0, constant(0), OP.store, 2, BUILD.offsets.threshold].flat()
  const renew = [constant(BYTES_BETWEEN_COLLECTIONS), OP.setGlobal, ALLOWANCE].flat()
  const ifLarge = [OP.get, size, constant(LARGE_BYTES), OP.greater, OP.if, NO_RESULT]
  const count = [lessen(ALLOWANCE, [OP.get, size]), ifSpent(ALLOWANCE, [...collectSoon, ...renew])]
  root.body.unshift({ bytes: [...ifLarge, ...count, OP.end].flat() })
}

const callOf = (index: number) => [OP.call, ...encoded(index)]

function deepCopyOf(code: Code): Code {
  const { interpret, offsets } = BUILD
  const calls = within(code.root).filter(({ bytes }) => `${bytes}` === `${callOf(interpret.index)}`)
  const runtime = [OP.get, 0, OP.load, 2, offsets.runtime]
  return flatten(code, {
    calls: calls.slice(0, 2),
    parameters: interpret.parameters,
    stack: STACK,
    limitAddress: [...runtime, ...constant(offsets.stackLimit), OP.add],
    floor: STACK_FLOOR,
  })
}

function divertWhenDeep({ root }: Code, to: number): void {
  const frame = (way: number) => [
    OP.getGlobal,
    STACK,
    constant(FRAME_BYTES),
    way,
    OP.setGlobal,
    STACK,
  ]
  const given = BUILD.interpret.parameters.map((_, local) => [OP.get, local])
  const ifDeep = [OP.getGlobal, STACK, constant(DEEP), OP.less, OP.if, NO_RESULT]
  const call = [...frame(OP.subtract), ...given, callOf(to), ...frame(OP.add), OP.return]
  root.body.unshift({ bytes: [...ifDeep, ...call, OP.end].flat() })
}

function withEntries(section: Uint8Array, entries: number[][]): Uint8Array {
  const reader = new Reader(section)
  const count = reader.number() + entries.length
  return joined([encoded(count), section.subarray(reader.at), ...entries])
}

const placeOf = (index: number) => index - BUILD.importedFunctions
const counter = [INT32, 1, ...constant(2 ** 31 - 1), OP.end]
const exported = (name: string, index: number) => [
  ...sized(Buffer.from(name)),
  GLOBAL_EXPORT,
  index,
]

const CHANGES: Record<number, (section: Uint8Array) => Uint8Array> = {
  [FUNCTIONS](section) {
    const reader = new Reader(section)
    const types = reader.numbers(reader.number())
    return withEntries(section, [encoded(types[placeOf(BUILD.interpret.index)])])
  },
  [GLOBALS]: (section) =>
    withEntries(section, [
      counter,
      counter,
      [INT32, 1, ...constant(BYTES_BETWEEN_COLLECTIONS), OP.end],
    ]),
  [EXPORTS]: (section) =>
    withEntries(section, [
      exported('stack', STACK),
      exported('steps', STEPS),
      exported('allowance', ALLOWANCE),
    ]),
  [CODE](section) {
    const reader = new Reader(section)
    const bodies = Array.from({ length: reader.number() }, () => reader.sized())
    const codes = bodies.map((body) => meter(readCode(body)))
    for (const { index, size } of BUILD.allocators) weigh(codes[placeOf(index)], size)
    const interpret = placeOf(BUILD.interpret.index)
    divertWhenDeep(codes[interpret], BUILD.importedFunctions + codes.length)
    codes.push(deepCopyOf(meter(readCode(bodies[interpret]))))
    return joined([encoded(codes.length), ...codes.map((code) => sized(writeCode(code)))])
  },
}

/**
 * It exports three globals. Each pass of any loop takes one from `steps`, and the program traps when
 * that is below zero. `stack` is the stack pointer, and `allowance` the bytes until a collection.
 */
export function patchInterpreter(program: Uint8Array): Uint8Array {
  if (createHash('sha256').update(program).digest('hex') !== BUILD.sha256) {
    throw new Error('this is another build of QuickJS: renew BUILD in scripts/interpreter/patch.ts')
  }
  const reader = new Reader(program.subarray(8))
  const parts: ArrayLike<number>[] = [program.subarray(0, 8)]
  while (!reader.isDone) {
    const [id, section] = [reader.number(), reader.sized()]
    parts.push([id], sized(CHANGES[id]?.(section) ?? section))
  }
  return joined(parts)
}
