// A strategy that is a program of its own. A turn cannot wait for a promise, so it is played on a
// worker, which sleeps while the main thread (conversation.ts) talks to the program.
import { receiveMessageOnPort, workerData, type MessagePort } from 'node:worker_threads'
import type { ProgramPlayer } from '#core/level/player'
import { MOVES, type Move } from '#core/maze/move'
import type { Brain } from '#core/strategies/brain'
import { Fault, MOVES_IN_WORDS } from '#core/strategies/failure'
import { STRATEGY_LIMITS } from '#core/strategies/limits'
import type { Notebook } from '#core/strategies/notes'
import { quote } from '#core/wording'

export interface Question {
  /** Starts the program afresh. */
  command?: readonly string[]
  line: string
  endsRun?: boolean
  seconds: number
}

export type Reply = { stderr: string } & ({ line: string } | { problem: string })

/** A worker's `workerData`. */
export interface Line {
  port: MessagePort
  hasReplied: Int32Array
}

function ask(question: Question): Reply {
  const { port, hasReplied } = workerData as Line
  Atomics.store(hasReplied, 0, 0)
  port.postMessage(question)
  while (Atomics.load(hasReplied, 0) === 0) Atomics.wait(hasReplied, 0, 0)
  return receiveMessageOnPort(port)!.message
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

export function startProgram(player: ProgramPlayer): Brain {
  const { command, stays, seconds = STRATEGY_LIMITS.seconds } = player
  let [seed, isAlive] = [0, false]
  function send(question: Omit<Question, 'seconds'>, notebook: Notebook | null): string {
    const start = !isAlive && { command, seconds: seconds + STRATEGY_LIMITS.startSeconds }
    const reply = ask({ ...question, seconds, ...start })
    isAlive = 'line' in reply && (stays || !question.endsRun)
    if (reply.stderr) notebook?.write(reply.stderr.trimEnd())
    if ('problem' in reply) throw faultIn(reply.problem, reply.stderr, command)
    return reply.line.trim()
  }
  return {
    start: (given) => void (seed = given),
    think: (view, notebook) =>
      moveIn(send({ line: JSON.stringify({ ...view.whole(), seed }) }, notebook), notebook),
    end(run, hero) {
      if (!isAlive && !stays) return
      const { seed, turn: turns, end } = run
      const { fate, x, y, health, wallet: gold } = run.hero(hero)
      const line = JSON.stringify({ end, fate, seed, turns, x, y, health, gold })
      send({ line: stays ? line : '', endsRun: true }, null)
    },
  }
}
