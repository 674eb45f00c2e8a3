import type { Change } from '#core/edit/change'
import { History, type Edit } from '#core/edit/history'
import { arriveAt, type Arrival } from '#core/game/arrival'
import { InputError } from '#core/input-error'
import {
  ofEachKind,
  THING_KINDS,
  type AnyThing,
  type Level,
  type ThingKind,
  type ThingTypes,
} from '#core/level/level'
import { Region } from '#core/maze/region'
import type { View } from '#drawing/view'
import { effectScope, markRaw, shallowReactive, shallowRef, type EffectScope } from 'vue'
import type { Scene } from '#drawing/scene'
import type { GameDocument } from './game-document'
import type { Tab } from './tab'

type ChangeListener = (changes: readonly Change[]) => void

/** One open level, with its history, view and selection. What its getters give is reactive. */
export class LevelDocument implements Tab {
  readonly id: string = crypto.randomUUID()
  /** Holds the effects of `perDocument` state, and stops when the tab closes. */
  readonly scope: EffectScope

  readonly state = shallowReactive({
    fileName: null as string | null,
    /** Null fits the level to the canvas, until the user pans or zooms. */
    view: null as View | null,
    region: Region.EMPTY,
    /** The ids of the selected things. */
    selectedIds: new Set() as ReadonlySet<number>,
    /** Set while the canvas shows a run instead of the level at rest. */
    scene: null as Scene | null,
    savedState: 0 as number | null,
    /** In a game: what a hero can bring here from the levels before. Null if no way here was found, and undefined before the search. */
    arrival: undefined as Arrival | null | undefined,
  })

  readonly #history: History
  readonly #listeners = new Set<ChangeListener>()
  /** By list of things: its part of the last selection, which many ask for. */
  readonly #selected = new WeakMap<object, { ids: object; selected: readonly object[] }>()
  readonly #revision = shallowRef(0)
  readonly #historyRevision = shallowRef(0)

  constructor(
    level: Level,
    readonly game: GameDocument | null = null,
  ) {
    markRaw(this)
    this.scope = game?.scope.run(() => effectScope()) ?? effectScope(true)
    this.#history = new History(markRaw(level), game ? Infinity : undefined)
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

  /** Whether its hero brings anything from a level before it. */
  get isCarriedInto(): boolean {
    const { game } = this
    return !!game && game.outline.carry.length > 0 && game.documents[0] !== this
  }

  /** The level as play begins it: in a game, with the hero as it could arrive. */
  get levelOnArrival(): Level {
    const { game, level, state } = this
    return this.isCarriedInto ? arriveAt(level, game!.outline.carry, state.arrival ?? null) : level
  }

  /** What its file, its unsaved mark, and Undo and Redo belong to. */
  get tab(): Tab {
    return this.game ?? this
  }

  get shown(): LevelDocument {
    return this
  }

  /** The edits of this level alone. */
  get history(): Pick<History, 'edits' | 'position' | 'state' | 'includes' | 'level'> {
    void this.#historyRevision.value
    return this.#history
  }

  /** Of its tab. */
  get title(): string {
    return this.game?.title ?? this.state.fileName ?? (this.level.name || 'Untitled')
  }

  get isUnsaved(): boolean {
    const { state, history } = this.tab
    return state.savedState === null || state.savedState !== history.state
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
    // A dialog, a draft or long work can outlast the level, as when the game's file is reloaded.
    if (this.#history.state === null && this.game?.indexOf(this) === -1) {
      this.rollBack()
      throw new InputError('not changed: that version of the level is no longer in the game')
    }
    const edit = this.part.commit(label)
    if (edit) this.game?.noteEdit(this, edit)
  }

  rollBack(): void {
    this.#history.rollBack()
  }

  /** In a game, the edits on the way must be the last of the whole game. */
  goTo(position: number): void {
    const by = position - this.#history.position
    if (this.game) this.game.goTo(this.game.history.position + by)
    else this.part.step(by)
  }

  /** For its game, which keeps the order of all levels' edits. */
  readonly part = {
    commit: (label: string): Edit | null => {
      const edit = this.#history.commit(label)
      if (edit) this.#historyRevision.value++
      return edit
    },
    step: (by: number): void => {
      this.#history.goTo(this.#history.position + by)
      this.#historyRevision.value++
    },
    forgetOldest: (): void => this.#history.forgetOldest(),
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

  /** Before a drag. The things of a selected room were not picked one by one, so they stay behind. */
  takeHold(thing: { id: number }): void {
    if (!this.state.region.isEmpty || !this.state.selectedIds.has(thing.id)) this.select([thing])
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

  onlySelected<Kind extends ThingKind>(kind: Kind): ThingTypes[Kind] | undefined {
    return this.state.selectedIds.size === 1 ? this.selected(kind)[0] : undefined
  }

  get selectedThings(): AnyThing[] {
    return ofEachKind((kind) => this.selected(kind))
  }

  get hasSelectedThings(): boolean {
    return THING_KINDS.some((kind) => this.selected(kind).length > 0)
  }
}
