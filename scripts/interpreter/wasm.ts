// Reads and writes as much of WebAssembly's binary format as it takes to patch a program.

// prettier-ignore
export const OP = {
  trap: 0, block: 2, loop: 3, if: 4, else: 5, drop: 0x1a, end: 0x0b, br: 0x0c, brIf: 0x0d, brTable: 0x0e, return: 0x0f,
  call: 0x10, select: 0x1b, get: 0x20, set: 0x21, tee: 0x22, getGlobal: 0x23, setGlobal: 0x24,
  load: 0x28, store: 0x36, const: 0x41, isZero: 0x45, equal: 0x46, less: 0x48, greater: 0x4a,
  add: 0x6a, subtract: 0x6b, shiftRight: 0x76, prefix: 0xfc,
} as const
export const [NO_RESULT, INT32, INT64, FLOAT64] = [0x40, 0x7f, 0x7e, 0x7c]
const [MEMORY_COPY, MEMORY_FILL] = [10, 11]

export interface Instruction {
  /** Its code and operands, but for a branch's depths. A patch may put several here. */
  bytes: number[]
  /** Of a block, a loop or an if, without the `end`. */
  body?: Instruction[]
  /** The blocks that a branch leads to. */
  targets?: Instruction[]
}

export interface Code {
  /** The types of those that are not parameters. */
  locals: number[]
  /** Stands for the function, to branches as well. */
  root: Instruction & { body: Instruction[] }
}

export class Reader {
  at = 0
  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at === this.bytes.length
  }

  number(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++]
      value += (byte & 127) * scale
      if (byte < 128) return value
    }
  }

  numbers(count: number): number[] {
    return Array.from({ length: count }, () => this.number())
  }

  since(start: number): number[] {
    const read = []
    for (let at = start; at < this.at; at++) read.push(this.bytes[at])
    return read
  }

  sized(): Uint8Array {
    const length = this.number()
    return this.bytes.subarray(this.at, (this.at += length))
  }
}

export const encoded = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >>> 7)]

const signed = (value: number): number[] =>
  value < 64 ? [value] : [(value & 127) | 128, ...signed(value >>> 7)]

export const constant = (value: number): number[] => [OP.const, ...signed(value)]

export const joined = (parts: ArrayLike<number>[]): Uint8Array =>
  Buffer.concat(parts.map((part) => new Uint8Array(part)))

export const sized = (bytes: Uint8Array): Uint8Array => joined([encoded(bytes.length), bytes])

/** How many numbers follow an instruction: [first code, last code, count]. */
const OPERANDS = new Map(
  [
    [0x00, 0x01, 0],
    [0x02, 0x04, 1],
    [0x05, 0x05, 0],
    [0x0f, 0x0f, 0],
    [0x10, 0x10, 1],
    [0x11, 0x11, 2],
    [0x1a, 0x1b, 0],
    [0x20, 0x24, 1],
    [0x28, 0x3e, 2],
    [0x3f, 0x42, 1],
    [0x45, 0xc4, 0],
  ].flatMap(([first, last, count]) =>
    Array.from({ length: last - first + 1 }, (_, at) => [first + at, count] as const),
  ),
)
const FLOAT_BYTES: Record<number, number> = { 0x43: 4, 0x44: 8 }

export const movesBytes = ({ bytes: [code, second] }: Instruction): boolean =>
  code === OP.prefix && (second === MEMORY_COPY || second === MEMORY_FILL)

function skipOperands(reader: Reader, code: number): void {
  if (code in FLOAT_BYTES) reader.at += FLOAT_BYTES[code]
  else if (code === OP.prefix) {
    const second = reader.number()
    reader.numbers(second === MEMORY_COPY ? 2 : second === MEMORY_FILL ? 1 : 0)
  } else for (let left = OPERANDS.get(code)!; left > 0; left--) reader.number()
}

export function readCode(bytes: Uint8Array): Code {
  const reader = new Reader(bytes)
  const groups = Array.from({ length: reader.number() }, () => reader.numbers(2))
  const root = { bytes: [], body: [] }
  const open: Instruction[] = [root]
  while (!reader.isDone) {
    const start = reader.at
    const code = bytes[reader.at++]
    const { body } = open.at(-1)!
    if (code === OP.end) open.pop()
    else if (code >= OP.br && code <= OP.brTable) {
      const count = code === OP.brTable ? reader.number() + 1 : 1
      const own = reader.since(start)
      body!.push({ bytes: own, targets: reader.numbers(count).map((up) => open.at(-1 - up)!) })
    } else {
      skipOperands(reader, code)
      const instruction: Instruction = { bytes: reader.since(start) }
      body!.push(instruction)
      if (code >= OP.block && code <= OP.if) open.push(Object.assign(instruction, { body: [] }))
    }
  }
  return { locals: groups.flatMap(([count, type]) => Array(count).fill(type)), root }
}

export function writeCode({ locals, root }: Code): Uint8Array {
  const written = [...encoded(locals.length), ...locals.flatMap((type) => [1, type])]
  const open: Instruction[] = []
  function write(instruction: Instruction): void {
    const { bytes, body, targets = [] } = instruction
    for (const byte of bytes) written.push(byte)
    for (const target of targets) written.push(...encoded(open.length - 1 - open.indexOf(target)))
    if (!body) return
    open.push(instruction)
    body.forEach(write)
    open.pop()
    written.push(OP.end)
  }
  write(root)
  return new Uint8Array(written)
}

/** Each instruction within `block`, at any depth. */
export function within(block: Instruction, found: Instruction[] = []): Instruction[] {
  for (const instruction of block.body!) {
    found.push(instruction)
    if (instruction.body) within(instruction, found)
  }
  return found
}
