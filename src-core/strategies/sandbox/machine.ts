// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./interpreter.d.ts" />
import { QuickJSFFI } from '@jitl/quickjs-wasmfile-release-sync/ffi'
import {
  newQuickJSWASMModuleFromVariant,
  StaticLifetime,
  type JSContextPointer,
  type JSValueConstPointerPointer,
  type QuickJSContext,
  type QuickJSEmscriptenModule,
  type QuickJSHandle,
} from 'quickjs-emscripten-core'
import { base64, load } from 'virtual:interpreter'
import { STRATEGY_LIMITS } from '../limits'

const PAGE_BYTES = 2 ** 16
/** As QuickJS was built: its constants and variables, then this much stack, then the heap. */
const STACK_BYTES = 5 * 2 ** 20
/** For calls that take the host's stack too: so small that QuickJS stops them before a browser does. */
const USABLE_STACK_BYTES = 160 * 2 ** 10
/** Held back, for finding the line once the memory is full. */
const RESERVE_BYTES = 2 ** 16
/** The stack, the reserve and QuickJS itself. */
const OWN_BYTES = STACK_BYTES + 2 ** 20
/** How long after its steps a script has to come to a place where QuickJS can stop it in order. */
const GRACE_STEPS = 2_000_000
/** Enough to list the calls of the deepest recursion. */
const INQUEST_STEPS = 50_000_000
const UNCOUNTED = 2 ** 31 - 1

type Counter = { value: number }

interface Memory {
  readonly buffer: ArrayBuffer
  grow(pages: number): number
}

// Node's types have no WebAssembly.
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>
  Instance: new (program: object, imports: object) => { exports: Record<string, never> }
  Memory: new (size: { initial: number; maximum: number }) => Memory
}

let compiled: Promise<object> | undefined

function compile(): Promise<object> {
  const text = atob(base64)
  const bytes = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at)
  return WebAssembly.compile(bytes)
}

/**
 * QuickJS in a memory of fixed size, with its steps counted. `rewind` puts back every byte that
 * matters, so nothing of one run, not even its garbage, can change the next.
 */
export class Machine {
  /** Which limit the last `limited` ran into. */
  exceeded: 'steps' | 'memory' | null = null
  private saved: { at: number; bytes: Uint8Array }[] = []
  /** Called once, when a `limited` has used half of its steps. */
  onHalfway = (): void => {}
  private halfway = 0
  private readonly stackTop: number
  private readonly allowance: number
  private readonly pointer: JSContextPointer
  private readonly reserve: number

  private constructor(
    readonly context: QuickJSContext,
    private readonly memory: Memory,
    private readonly counters: Record<'steps' | 'stack' | 'allowance', Counter>,
    private readonly module: QuickJSEmscriptenModule,
    private readonly ffi: QuickJSFFI,
  ) {
    this.stackTop = counters.stack.value
    this.allowance = counters.allowance.value
    this.pointer = (context as unknown as { ctx: { value: JSContextPointer } }).ctx.value
    this.reserve = module._malloc(RESERVE_BYTES)
    context.runtime.setMaxStackSize(USABLE_STACK_BYTES)
    context.runtime.setInterruptHandler(() => {
      if (counters.steps.value < this.halfway) {
        this.halfway = 0
        this.onHalfway()
      }
      return counters.steps.value < GRACE_STEPS
    })
    // A script could catch QuickJS's own error, so the counter is made to stop it.
    memory.grow = () => {
      this.exceeded = 'memory'
      counters.steps.value = -1
      throw new RangeError('the memory is full')
    }
  }

  static async create(): Promise<Machine> {
    const pages = (STRATEGY_LIMITS.memoryBytes + OWN_BYTES) / PAGE_BYTES
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages })
    const program = await (compiled ??= compile())
    let counters!: Machine['counters']
    const module = await load({
      wasmMemory: wasmMemory as never,
      instantiateWasm(imports, onReady) {
        const instance = new WebAssembly.Instance(program, imports)
        counters = instance.exports as unknown as Machine['counters']
        onReady(instance)
        return instance.exports
      },
    })
    const quickJs = await newQuickJSWASMModuleFromVariant({
      type: 'sync',
      importFFI: async () => QuickJSFFI,
      importModuleLoader: async () => async () => module,
    })
    return new Machine(quickJs.newContext(), wasmMemory, counters, module, new QuickJSFFI(module))
  }

  /** Bytes that both sides see: as an ArrayBuffer within, and as `List` here. */
  share<List>(
    List: {
      new (buffer: ArrayBuffer, at: number, length: number): List
      BYTES_PER_ELEMENT: number
    },
    bytes: number,
  ): [QuickJSHandle, List] {
    const at = this.module._malloc(bytes)
    new Uint8Array(this.memory.buffer, at, bytes).fill(0)
    const handle = this.handleOf(this.ffi.QTS_NewArrayBuffer(this.pointer, at as never, bytes))
    return [handle, new List(this.memory.buffer, at, bytes / List.BYTES_PER_ELEMENT)]
  }

  // The library's calls in and out each cost as much as a whole simple turn, so these two go around it.

  /** The machine's one function of ours that is called with no arguments. */
  quickFunction(work: () => QuickJSHandle | void): QuickJSHandle {
    const usual = this.module.callbacks
    this.module.callbacks = {
      ...usual,
      callFunction: (asyncify, context, self, count, values, id) =>
        count > 0
          ? usual.callFunction(asyncify, context, self, count, values, id)
          : ((work()?.value ?? 0) as never),
    }
    return this.context.newFunction('', () => {})
  }

  /** Calls it with no arguments, and gives what it threw, or null. */
  quickCall({ value }: QuickJSHandle): QuickJSHandle | null {
    const { ffi, pointer, context } = this
    const none = 0 as JSValueConstPointerPointer
    const result = ffi.QTS_Call(pointer, value, context.undefined.value, 0, none)
    const error = ffi.QTS_ResolveException(pointer, result)
    ffi.QTS_FreeValuePointer(pointer, result)
    return error ? this.handleOf(error) : null
  }

  private handleOf(value: number): QuickJSHandle {
    return new StaticLifetime(value, this.context.runtime) as unknown as QuickJSHandle
  }

  /** Handles made before this stay good after every `rewind`. Later ones must be forgotten. */
  save(): void {
    const { buffer } = this.memory
    // The heap ends with a mark of the allocator's, and nothing beyond has been touched.
    const heap = new Uint32Array(buffer, this.stackTop, (OWN_BYTES - STACK_BYTES) / 2)
    let words = heap.length
    while (heap[words - 1] === 0) words--
    const part = (at: number, end: number) => ({ at, bytes: new Uint8Array(buffer.slice(at, end)) })
    this.saved = [
      part(0, this.stackTop - STACK_BYTES),
      part(this.stackTop, this.stackTop + 4 * words + 64),
    ]
  }

  rewind(): void {
    const bytes = new Uint8Array(this.memory.buffer)
    for (const part of this.saved) bytes.set(part.bytes, part.at)
    this.counters.stack.value = this.stackTop
    this.counters.allowance.value = this.allowance
  }

  /** If it throws, the machine may have stopped anywhere, and needs a `rewind`. */
  limited<Result>(steps: number, work: () => Result): Result {
    const counter = this.counters.steps
    this.exceeded = null
    counter.value = steps + GRACE_STEPS
    this.halfway = steps / 2 + GRACE_STEPS
    try {
      return work()
    } finally {
      if (counter.value < GRACE_STEPS) this.exceeded ??= 'steps'
    }
  }

  /** For a function of ours that the script calls, at a fixed price: it must not be cut short. */
  charged<Result>(steps: number, work: () => Result): Result {
    const counter = this.counters.steps
    const left = counter.value - steps
    counter.value = UNCOUNTED
    try {
      return work()
    } finally {
      counter.value = this.exceeded ? -1 : left
    }
  }

  /** Looks into a machine that has stopped, whose calls are still on its stack. Null if it cannot. */
  inquest<Result>(work: () => Result): Result | null {
    try {
      return this.limited(INQUEST_STEPS, () => {
        this.module._free(this.reserve as never)
        this.context.runtime.setMaxStackSize(0)
        return work()
      })
    } catch {
      return null
    }
  }
}
