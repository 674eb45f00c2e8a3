// The main thread's side of a talk with a program: a line there, and a line back. See program.ts.
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { MessageChannel } from 'node:worker_threads'
import { counted, quote } from '#core/wording'
import { errorCode } from '#node/disk-error'
import { kill, launch, type Program } from './launch'
import type { Line, Question, Reply } from './program'

const MOST_ANSWER_LENGTH = 2 ** 20
const KEPT_STDERR_LENGTH = 8000
/** For a line too many to arrive, before the program is ended. */
const STRAGGLER_MILLISECONDS = 3

class Conversation {
  private readonly child: Program
  private stdout = ''
  private stderr = ''
  private problem: string | null = null
  /** How long it may take to leave: none while a run is under way. */
  private leavingSeconds = 0
  private wake = (): void => {}

  constructor(command: readonly string[]) {
    const child = (this.child = launch(command))
    child.stdin.on('error', () => {})
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (this.stdout.length < MOST_ANSWER_LENGTH) this.stdout += text
      else this.end('it wrote over a million characters that were not asked for')
      this.wake()
    })
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_STDERR_LENGTH)
    })
    child.on('error', (error) => {
      const cause = errorCode(error) === 'ENOENT' ? 'there is no such program' : error.message
      this.end(`${command[0]} could not be started: ${cause}`)
    })
    // What it started would hold its pipes open.
    child.on('exit', () => kill(child))
    child.on('close', (status, signal) => this.end(`it ended with ${signal ?? `status ${status}`}`))
  }

  async ask({ line, seconds }: Question): Promise<Reply> {
    this.leavingSeconds = 0
    if (this.hasSpareLine()) return this.refuseSpareLine()
    this.child.stdin.write(`${line}\n`)
    await this.until(() => this.stdout.trimStart().includes('\n'), seconds)
    // What it logged before it answered is in another pipe, which may not have been read yet.
    await setImmediate()
    const [taken, answer] = /^\s*(\S[^\n]*)\n/.exec(this.stdout) ?? []
    if (!taken) return this.reply({ problem: this.problem! })
    this.stdout = this.stdout.slice(taken.length)
    return this.hasSpareLine() ? this.refuseSpareLine() : this.reply({ line: answer })
  }

  /** One that stays is told a `line`, which it does not answer. */
  async endRun({ line, seconds }: Question): Promise<Reply> {
    if (line) {
      this.child.stdin.write(`${line}\n`)
      this.leavingSeconds = seconds
    } else await sleep(STRAGGLER_MILLISECONDS)
    // One that has left may have said goodbye.
    if (!this.problem && this.hasSpareLine()) return this.refuseSpareLine()
    if (!line) this.end()
    return this.reply({ line: '' })
  }

  /** One that stays reads the end of its input, and may save what it has learned. */
  async leave(): Promise<void> {
    this.child.stdin.end()
    if (this.leavingSeconds > 0) await this.until(() => false, this.leavingSeconds)
    this.end()
  }

  end(problem = 'it was stopped'): void {
    this.problem ??= problem
    kill(this.child)
    for (const pipe of this.child.stdio) pipe?.destroy()
    this.wake()
  }

  private async until(isDone: () => boolean, seconds: number): Promise<void> {
    const late = `it gave no answer in ${counted(seconds, 'second')}; is there an endless loop, or no flush?`
    const timer = setTimeout(() => this.end(late), 1000 * seconds)
    while (!isDone() && this.problem === null) {
      await new Promise<void>((resolve) => (this.wake = resolve))
    }
    clearTimeout(timer)
  }

  private hasSpareLine(): boolean {
    return /\S/.test(this.stdout)
  }

  private refuseSpareLine(): Reply {
    const spare = quote(this.stdout.trim().split('\n')[0].trim())
    this.end()
    const advice = 'write one line a turn, and a log to standard error'
    return { problem: `it wrote a line too many, ${spare}; ${advice}`, stderr: '' }
  }

  private reply(what: { line: string } | { problem: string }): Reply {
    const { stderr } = this
    this.stderr = ''
    return { ...what, stderr }
  }
}

/** Runs the programs that one worker asks for through `line`, one at a time. */
export function servePrograms(): { line: Line; close(isOrderly: boolean): Promise<void> } {
  const { port1, port2: port } = new MessageChannel()
  const hasReplied = new Int32Array(new SharedArrayBuffer(4))
  let conversation: Conversation | undefined
  let isClosed = false

  async function replyTo(question: Question): Promise<Reply> {
    if (question.command) {
      await conversation?.leave()
      if (!isClosed) conversation = new Conversation(question.command)
    }
    return question.endsRun ? conversation!.endRun(question) : conversation!.ask(question)
  }

  port1.on('message', async (question: Question) => {
    const failed = ({ message }: Error) => ({
      problem: `it could not be started: ${message}`,
      stderr: '',
    })
    port1.postMessage(await replyTo(question).catch(failed))
    Atomics.store(hasReplied, 0, 1)
    Atomics.notify(hasReplied, 0)
  })

  return {
    line: { port, hasReplied },
    async close(isOrderly) {
      isClosed = true
      port1.close()
      await (isOrderly ? conversation?.leave() : conversation?.end())
    },
  }
}
