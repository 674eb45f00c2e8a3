// A strategy that is a program of its own. A turn cannot wait for a promise, so a thread
// (workers/program.ts) talks to the program while this one sleeps.
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads'
import type { ProgramPlayer } from '#core/level/player'
import { MOVES, type Move } from '#core/maze/move'
import type { Brain } from '#core/strategies/brain'
import { Fault, MOVES_IN_WORDS } from '#core/strategies/failure'
import { STRATEGY_LIMITS } from '#core/strategies/limits'
import type { Notebook } from '#core/strategies/notes'
import { LISTS } from '#core/strategies/view'
import { quote } from '#core/wording'
import { workerUrl } from '../worker-url'

export interface Question {
  /** Starts the program afresh. */
  command?: readonly string[]
  line: string
  seconds: number
}

export type Reply = { stderr: string } & ({ line: string } | { problem: string })

/** The places in the memory that the two threads share. */
export const [HAS_REPLIED, PROCESS_ID] = [0, 1]
const SPARE_MILLISECONDS = 30_000

let ask: ((question: Question) => Reply) | undefined

function startThread(): (question: Question) => Reply {
  const shared = new Int32Array(new SharedArrayBuffer(8))
  const { port1, port2: port } = new MessageChannel()
  new Worker(workerUrl('program'), { workerData: { port, shared }, transferList: [port] }).unref()
  process.on('exit', () => {
    try {
      if (shared[PROCESS_ID] > 0) process.kill(shared[PROCESS_ID], 'SIGKILL')
    } catch {
      // It has just ended by itself.
    }
  })
  return (question) => {
    Atomics.store(shared, HAS_REPLIED, 0)
    port1.postMessage(question)
    Atomics.wait(shared, HAS_REPLIED, 0, 1000 * question.seconds + SPARE_MILLISECONDS)
    const reply = receiveMessageOnPort(port1)
    if (!reply) throw new Error('the thread that talks to programs has stopped')
    return reply.message
  }
}

function moveIn(line: string, notebook: Notebook | null): Move {
  let answer: unknown = line
  try {
    answer = JSON.parse(line)
  } catch {
    // A bare letter will do.
  }
  const { move = answer, log, marks } = Object(answer)
  for (const text of [log ?? []].flat()) {
    notebook?.write(typeof text === 'string' ? text : JSON.stringify(text))
  }
  notebook?.mark(marks)
  if (MOVES.includes(move)) return move
  throw new Fault(`it answered ${quote(line)}; ${MOVES_IN_WORDS}, and a log goes to standard error`)
}

/** From a traceback of Python's, whose innermost call is last, or of Java's or Node's. */
function faultIn(problem: string, stderr: string, command: readonly string[]): Fault {
  const lines = stderr.split(/\r?\n/).filter((line) => line.trim())
  const isOwn = (line: string) =>
    command.slice(1).some((word) => line.includes(word.split(/[\\/]/).at(-1)!))
  const places = lines
    .filter(isOwn)
    .flatMap((line) => /(?:", line |\w:)(\d+)/.exec(line)?.[1] ?? [])
  const place = stderr.includes('Traceback') ? places.at(-1) : places[0]
  const said =
    lines.filter((line) => /^(\S.*)?(Error|Exception|error)/.test(line)).at(-1) ?? lines.at(-1)
  return new Fault(
    said ? `${problem}: ${said.trim().slice(0, 300)}` : problem,
    Number(place) || null,
  )
}

export function startProgram({ command, seconds = STRATEGY_LIMITS.seconds }: ProgramPlayer): Brain {
  let [seed, map] = [0, [] as string[]]
  return {
    start: (given) => void ([seed, map] = [given, []]),
    think(view, notebook) {
      for (const [y, row] of view.chart.takeChangedRows()) map[y] = row
      const basics = view.basics()
      const lists = Object.fromEntries(LISTS.map((name) => [name, view.list(name)]))
      const line = JSON.stringify({ ...basics, seed, map, ...lists })
      const first = { command, seconds: seconds + STRATEGY_LIMITS.startSeconds }
      const reply = (ask ??= startThread())({ line, seconds, ...(basics.turn === 0 && first) })
      if (reply.stderr) notebook?.write(reply.stderr.trimEnd())
      if ('problem' in reply) throw faultIn(reply.problem, reply.stderr, command)
      return moveIn(reply.line.trim(), notebook)
    },
  }
}
