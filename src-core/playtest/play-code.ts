// A player's plays as a short text: see "The play code" in docs/level-file.md.
import { crc32 } from '../checksums'
import { formatCount } from '../limits'
import { BitReader, BITS_A_DIGIT, BitWriter } from './bits'

/** It has an L, so it never turns up inside a code. */
export const CODE_START = 'MWPLAY'
export const CODE_VERSION = '1'
export const LENGTH_DIGITS = 3
export const CHECK_DIGITS = 5
export const BITS = { player: 25, name: 13, version: 32 }
/** Of one code. A game leaves out its oldest plays to keep within them. */
export const CODE_LIMITS = { plays: 200, moves: 100_000, digits: 32 ** LENGTH_DIGITS - 1 }

/** Which level a play is of: hashes of its name, and of all that bears on how it plays. */
export interface LevelStamp {
  readonly name: number
  readonly version: number
}

export interface RecordedPlay {
  readonly level: LevelStamp
  /** From 1, among all of a player's plays. By it, a play that is sent twice counts once. */
  readonly serial: number
  readonly seed: number
  /** Of `w a s d .` */
  readonly moves: string
}

export interface PlayCode {
  /** Drawn at random by the game. It says nothing about the person. */
  readonly player: number
  readonly plays: readonly RecordedPlay[]
}

const MOVES = 'wasd.'
const digitsOf = (value: number, count: number) =>
  new BitWriter().fixed(value, count * BITS_A_DIGIT).toString()

export const checkDigits = (digits: string): string =>
  digitsOf(crc32(new TextEncoder().encode(digits)) % 32 ** CHECK_DIGITS, CHECK_DIGITS)

/** A run of one move is its length and, as it differs from the run before, two bits. */
function writeMoves(out: BitWriter, moves: string): void {
  const runs = moves.match(/(.)\1*/g) ?? []
  out.count(runs.length + 1)
  runs.forEach((run, at) => {
    if (at === 0) out.fixed(MOVES.indexOf(run[0]), 3)
    else out.fixed(MOVES.replace(runs[at - 1][0], '').indexOf(run[0]), 2)
    out.count(run.length)
  })
}

function readMoves(bits: BitReader, most: number): string {
  let moves = ''
  for (let runs = bits.count() - 1, last = ''; runs > 0; runs--) {
    last = last ? MOVES.replace(last, '')[bits.fixed(2)] : MOVES[bits.fixed(3)]
    const length = bits.count()
    if (!last) throw new RangeError('is not valid')
    if (moves.length + length > most) {
      throw new RangeError(`has too many moves; the most is ${formatCount(CODE_LIMITS.moves)}`)
    }
    moves += last.repeat(length)
  }
  return moves
}

function writeBody({ player, plays }: PlayCode): string {
  const out = new BitWriter().fixed(player, BITS.player).count(plays.length + 1)
  plays.forEach(({ level, serial, seed, moves }, at) => {
    const before = plays[at - 1]
    const isSame = before?.level.name === level.name && before.level.version === level.version
    out.fixed(Number(isSame), 1)
    if (!isSame) out.fixed(level.name, BITS.name).fixed(level.version, BITS.version)
    out.count(serial - (before?.serial ?? 0)).count(seed + 1)
    writeMoves(out, moves)
  })
  return out.toString()
}

/** @throws RangeError whose message ends a sentence about the code: "is not valid". */
export function readBody(digits: string): PlayCode {
  const bits = new BitReader(digits)
  const player = bits.fixed(BITS.player)
  const count = bits.count() - 1
  if (count > CODE_LIMITS.plays) {
    throw new RangeError(`has too many plays; the most is ${CODE_LIMITS.plays}`)
  }
  const plays: RecordedPlay[] = []
  for (let movesLeft = CODE_LIMITS.moves; plays.length < count;) {
    const before = plays.at(-1)
    const level = bits.fixed(1)
      ? before?.level
      : { name: bits.fixed(BITS.name), version: bits.fixed(BITS.version) }
    const [serial, seed] = [(before?.serial ?? 0) + bits.count(), bits.count() - 1]
    if (!level || seed >= 2 ** 32) throw new RangeError('is not valid')
    const moves = readMoves(bits, movesLeft)
    movesLeft -= moves.length
    plays.push({ level, serial, seed, moves })
  }
  return { player, plays }
}

/** The latest plays that one code can hold. They are in the order of their serial numbers. */
export function latestPlays(plays: readonly RecordedPlay[]): RecordedPlay[] {
  let [moves, digits] = [0, 20]
  const kept: RecordedPlay[] = []
  for (const play of plays.slice(-CODE_LIMITS.plays).reverse()) {
    const size = writeBody({ player: 0, plays: [play] }).length
    if (moves + play.moves.length > CODE_LIMITS.moves || digits + size > CODE_LIMITS.digits)
      continue
    moves += play.moves.length
    digits += size
    kept.push(play)
  }
  return kept.reverse()
}

export function writeCode({ player, plays }: PlayCode): string {
  const body = writeBody({ player, plays: latestPlays(plays) })
  const checked = CODE_VERSION + digitsOf(body.length, LENGTH_DIGITS) + body
  return CODE_START + checked + checkDigits(checked)
}
