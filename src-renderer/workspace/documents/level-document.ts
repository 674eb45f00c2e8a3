import type { Change } from '#core/edit/change'
import { History } from '#core/edit/history'
import {
  ofEachKind,
  THING_KINDS,
  type AnyThing,
  type Level,
  type ThingKind,
  type ThingTypes,
} from '#core/level/level'
import { Region } from '#core/maze/region'
import { effectScope, markRaw, shallowReactive, shallowRef } from 'vue'
import type { Scene, View } from '#drawing/scene'

type ChangeListener = (changes: readonly Change[]) => void

/** One open level, with its history, view and selection. What its getters give is reactive. */
export class LevelDocument {
  readonly id: string = crypto.randomUUID()
  /** Holds the effects of `perDocument` state, and stops when the tab closes. */
  readonly scope = effectScope(true)

  readonly state = shallowReactive({
    /** The name of its file, if it has one. */
    fileName: null as string | null,
    /** Null fits the level to the canvas, until the user pans or zooms. */
    view: null as View | null,
    region: Region.EMPTY,
    /** The ids of the selected things. */
    selectedIds: new Set() as ReadonlySet<number>,
    /** Set while the canvas shows a run instead of the level at rest. */
    scene: null as Scene | null,
    /** The `history.state` that is on disk. Null where none is, as for recovered work. */
    savedState: 0 as number | null,
  })

  readonly #history: History
  readonly #listeners = new Set<ChangeListener>()
  /** By list of things: its part of the last selection, which many ask for. */
  readonly #selected = new WeakMap<object, { ids: object; selected: readonly object[] }>()
  readonly #revision = shallowRef(0)
  readonly #historyRevision = shallowRef(0)

  constructor(level: Level) {
    markRaw(this)
    this.#history = new History(markRaw(level))
    this.#history.onChanges = (changes) => {
      for (const listener of this.#listeners) listener(changes)
      this.#revision.value++
      this.#historyRevision.value++
    }
  }

  /** Rises with every change to the level, also in the middle of a stroke. */
  get revision(): number {
    return this.#revision.value
  }

  /** Always the same object. Reading it tracks `revision`. Change it only through edits. */
  get level(): Level {
    void this.#revision.value
    return this.#history.level
  }

  get history(): Pick<History, 'edits' | 'position' | 'state' | 'includes' | 'level'> {
    void this.#historyRevision.value
    return this.#history
  }

  get title(): string {
    return this.state.fileName ?? (this.level.name || 'Untitled')
  }

  get isUnsaved(): boolean {
    const { savedState } = this.state
    return savedState === null || savedState !== this.history.state
  }

  /** Applies `changes` as one step of undo. */
  edit(label: string, changes: readonly Change[]): void {
    this.apply(changes)
    this.commit(label)
  }

  /** For a gesture: apply as it goes, then `commit` or `rollBack`. */
  apply(changes: readonly Change[]): void {
    this.#history.apply(changes)
  }

  commit(label: string): void {
    if (this.#history.commit(label)) this.#historyRevision.value++
  }

  rollBack(): void {
    this.#history.rollBack()
  }

  /** Undoes or redoes until `position` edits are applied. */
  goTo(position: number): void {
    this.#history.goTo(position)
    this.#historyRevision.value++
  }

  /** Hears each change just after it reaches the level. Gives the function that stops it. */
  onChanges(listener: ChangeListener): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  select(things: Iterable<{ id: number }>): void {
    const ids = new Set<number>()
    for (const { id } of things) ids.add(id)
    this.state.selectedIds = ids
  }

  toggleSelected({ id }: { id: number }): void {
    const ids = new Set(this.state.selectedIds)
    if (!ids.delete(id)) ids.add(id)
    this.state.selectedIds = ids
  }

  selected<Kind extends ThingKind>(kind: Kind): readonly ThingTypes[Kind][] {
    const ids = this.state.selectedIds
    if (ids.size === 0) return []
    const things = this.level.things(kind)
    const known = this.#selected.get(things)
    if (known?.ids === ids) return known.selected as ThingTypes[Kind][]
    const some = things.filter((thing) => ids.has(thing.id))
    // What has been worked out for the whole list then serves too.
    const selected = some.length === things.length ? things : some
    this.#selected.set(things, { ids, selected })
    return selected
  }

  get selectedThings(): AnyThing[] {
    return ofEachKind((kind) => this.selected(kind))
  }

  get hasSelectedThings(): boolean {
    return THING_KINDS.some((kind) => this.selected(kind).length > 0)
  }
}
