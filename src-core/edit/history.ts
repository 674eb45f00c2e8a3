import { clamp } from '../clamp'
import type { Level } from '../level/level'
import { applyChange, invertChanges, type Change } from './change'
import { compactChanges, weighChanges } from './compact'

/** One step of undo. */
export interface Edit {
  readonly label: string
  readonly changes: readonly Change[]
  /** Names the level as this edit leaves it. No two states of a history share one. */
  readonly state: number
  readonly bytes: number
}

export const DEFAULT_BUDGET = 512 * 2 ** 20

/** The only writer of an open level. Changes apply at once; `commit` makes them one undo step. */
export class History {
  readonly edits: Edit[] = []
  /** How many of `edits` are applied. */
  position = 0
  /** Hears every change as it reaches the level, from undo and rollback too. */
  onChanges: (changes: readonly Change[]) => void = () => {}

  private pending: Change[] = []
  private oldestState = 0
  private lastState = 0
  private bytes = 0

  /** @param budget The bytes that edits may hold before the oldest are forgotten. */
  constructor(
    readonly level: Level,
    private readonly budget = DEFAULT_BUDGET,
  ) {}

  /** Equal states mean equal levels. Null while changes wait for a commit. */
  get state(): number | null {
    if (this.pending.length > 0) return null
    return this.edits[this.position - 1]?.state ?? this.oldestState
  }

  /** Whether the edit that left this state is applied, rather than undone. */
  includes(state: number): boolean {
    const index = this.edits.findIndex((edit) => edit.state === state)
    return index < 0 ? state <= this.oldestState : index < this.position
  }

  apply(changes: readonly Change[]): void {
    this.pending.push(...changes)
    this.write(changes)
  }

  /** Gives the edit, or null if nothing changed. */
  commit(label: string): Edit | null {
    if (this.pending.length === 0) return null
    for (const dropped of this.edits.splice(this.position)) this.bytes -= dropped.bytes
    const changes = compactChanges(this.pending.splice(0))
    const edit = { label, changes, state: ++this.lastState, bytes: weighChanges(changes) }
    this.position = this.edits.push(edit)
    this.bytes += edit.bytes
    while (this.bytes > this.budget && this.edits.length > 1) this.forgetOldest()
    return edit
  }

  /** Takes back what was applied since the last commit. */
  rollBack(): void {
    this.write(invertChanges(this.pending.splice(0)))
  }

  undo(): void {
    this.goTo(this.position - 1)
  }

  redo(): void {
    this.goTo(this.position + 1)
  }

  goTo(position: number): void {
    this.rollBack()
    const target = clamp(position, 0, this.edits.length)
    while (this.position > target) this.write(invertChanges(this.edits[--this.position].changes))
    while (this.position < target) this.write(this.edits[this.position++].changes)
  }

  private write(changes: readonly Change[]): void {
    if (changes.length === 0) return
    for (const change of changes) applyChange(this.level, change)
    this.onChanges(changes)
  }

  forgetOldest(): void {
    const [oldest] = this.edits.splice(0, 1)
    this.oldestState = oldest.state
    this.bytes -= oldest.bytes
    this.position--
  }
}
