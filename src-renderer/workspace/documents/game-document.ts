import { clamp } from '@vueuse/core'
import type { Change } from '#core/edit/change'
import { weighLevel } from '#core/edit/compact'
import { DEFAULT_BUDGET, type Edit } from '#core/edit/history'
import type { DamagedLevel, Game, GameLevel, StoredGame } from '#core/game/game'
import { followingTypes, uniteTypes } from '#core/game/same-types'
import { isSameLook } from '#core/game/shared'
import { Level } from '#core/level/level'
import type { ThingType } from '#core/level/thing-type'
import { computed, effectScope, markRaw, shallowReactive, shallowRef, triggerRef } from 'vue'
import { LevelDocument } from './level-document'
import type { Steps, Tab } from './tab'

export interface OpenLevel {
  readonly document: LevelDocument
  readonly intro: string
}

export type Entry = OpenLevel | DamagedLevel

/** All of a game but what is in its levels. It is replaced, never changed in place. */
export type Outline = Game<Entry>

export const isOpen = (entry: Entry): entry is OpenLevel => 'document' in entry

/** A screen of the game's texts, which lies over the level while it is being written. */
export type StoryPage = 'title' | 'intro' | 'level' | 'ending' | 'words'

interface Moment {
  readonly outline: Outline
  readonly shown: LevelDocument
  readonly page: StoryPage | null
}

/** One step of undo: an edit in each of some levels, and perhaps another outline. */
interface Step {
  readonly label: string
  readonly state: number
  readonly edited: readonly LevelDocument[]
  readonly bytes: number
  readonly before: Moment
  readonly after: Moment
}

type Edits = Map<LevelDocument, Edit>
type Listener = (document: LevelDocument, changes: readonly Change[]) => void

const BLANK_SIZE = { width: 16, height: 12 }

const documentsIn = ({ levels }: Outline) => levels.filter(isOpen).map(({ document }) => document)

/** The levels that `one` has and `other` lacks. */
function documentsOnlyIn(one: Outline, other: Outline): LevelDocument[] {
  if (one.levels === other.levels) return []
  const kept = new Set(documentsIn(other))
  return documentsIn(one).filter((document) => !kept.has(document))
}

/** For levels that no undo or redo can bring back. The game's scope would hold them for good. */
function release(gone: Moment, staying: Moment): void {
  for (const document of documentsOnlyIn(gone.outline, staying.outline)) document.scope.stop()
}

/** An open game. Its levels are documents with one list of types and one order of undo. */
export class GameDocument implements Tab {
  readonly id: string = crypto.randomUUID()
  readonly scope = effectScope(true)

  readonly state = shallowReactive({
    fileName: null as string | null,
    savedState: 0 as number | null,
    page: null as StoryPage | null,
    /** Whether a change of look stays in its level, and does not reach all that looked the same. */
    isLookApart: false,
  })

  /** What there is to tell of the levels that came in last. */
  notes: readonly string[] = []

  readonly #outline
  readonly #shown
  readonly #documents = computed(() => documentsIn(this.outline))
  readonly #steps = shallowRef({ edits: [] as Step[], position: 0, oldestState: 0 })
  readonly #listeners = new Set<Listener>()
  #lastState = 0
  #bytes = 0

  constructor(game: StoredGame) {
    markRaw(this)
    this.#outline = shallowRef(this.#outlineOf(game))
    this.#shown = shallowRef(this.documents[0])
  }

  get outline(): Outline {
    return this.#outline.value
  }

  /** In order, without the damaged levels. There is always one. */
  get documents(): readonly LevelDocument[] {
    return this.#documents.value
  }

  get shown(): LevelDocument {
    return this.#shown.value
  }

  /** As it is now. It shares the levels, so it is to be read or copied at once. */
  get content(): StoredGame {
    const levels = this.outline.levels.map((entry) =>
      isOpen(entry) ? { level: entry.document.level, intro: entry.intro } : entry,
    )
    return { ...this.outline, levels }
  }

  get title(): string {
    return this.state.fileName ?? (this.outline.title || 'Untitled')
  }

  get history(): Steps {
    const { edits, position, oldestState } = this.#steps.value
    const isPending = this.shown.history.state === null
    return {
      edits,
      position,
      state: isPending ? null : (edits[position - 1]?.state ?? oldestState),
    }
  }

  /** Among all the levels, from 0; -1 for one that was deleted. */
  indexOf(document: LevelDocument): number {
    return this.outline.levels.findIndex((entry) => isOpen(entry) && entry.document === document)
  }

  show(document: LevelDocument): void {
    if (this.documents.includes(document)) this.#shown.value = document
  }

  /** Hears each change to any of its levels. */
  onChanges(listener: Listener): void {
    this.#listeners.add(listener)
  }

  /** One step of undo. The levels are those that it has, in any order, and one at least is whole. */
  edit(label: string, changes: Partial<Outline>, shown = this.shown): void {
    this.#record(label, new Map(), { ...this.outline, ...changes }, shown)
  }

  /** Puts levels in place of `replaced` others at `index`, and adds their types to the game's. */
  insert(label: string, index: number, levels: StoredGame['levels'], replaced = 0): void {
    const { types } = this.shown.level
    const { entries, united } = this.#adopt(levels, types)
    const edits = united === types ? new Map() : this.#spreadTypes(label, types, united)
    const all = [...this.outline.levels]
    all.splice(index, replaced, ...entries)
    const shown = entries.find(isOpen)?.document ?? this.shown
    this.#record(label, edits, { ...this.outline, levels: all }, shown)
  }

  /** Makes it the same as `game`, as one step of undo. */
  replace(label: string, game: StoredGame): void {
    const outline = this.#outlineOf(game)
    const documents = documentsIn(outline)
    const namesake = documents.find(({ level }) => level.name === this.shown.level.name)
    const inPlace = documents[this.documents.indexOf(this.shown)]
    const shown = inPlace?.level.name === this.shown.level.name ? inPlace : (namesake ?? inPlace)
    if (shown) shown.state.view = this.shown.state.view
    this.#record(label, new Map(), outline, shown ?? documents[0])
  }

  /** For a level that has just made an edit, in which its types and look take the others along. */
  noteEdit(source: LevelDocument, edit: Edit): void {
    const { types, look } = source.level
    const before = edit.changes.flatMap((change) =>
      change.type === 'settings' ? change.before : [],
    )
    const typesBefore = before.find((settings) => settings.types)?.types ?? types
    const lookBefore = before.find((settings) => settings.look)?.look ?? look
    const follow = types === typesBefore ? null : followingTypes(typesBefore, types)
    const spreadsLook = !this.state.isLookApart && !isSameLook(look, lookBefore)
    const changesIn = (level: Level): Change[] => [
      ...(follow?.(level) ?? []),
      ...(spreadsLook && isSameLook(level.look, lookBefore)
        ? [{ type: 'settings', before: { look: level.look }, after: { look } } as const]
        : []),
    ]
    const others = follow || spreadsLook ? this.documents.filter((other) => other !== source) : []
    const edits = editEach(others, edit.label, changesIn).set(source, edit)
    this.#record(edit.label, edits, this.outline, source, source)
  }

  goTo(position: number): void {
    this.shown.rollBack()
    const steps = this.#steps.value
    const target = clamp(position, 0, steps.edits.length)
    let moment: Moment | undefined
    while (steps.position !== target) {
      const by = steps.position < target ? 1 : -1
      const step = steps.edits[by > 0 ? steps.position : steps.position - 1]
      steps.position += by
      for (const document of step.edited) document.part.step(by)
      moment = by > 0 ? step.after : step.before
    }
    if (moment) this.#enter(moment)
    triggerRef(this.#steps)
  }

  #enter({ outline, shown, page }: Moment): void {
    this.#outline.value = outline
    this.#shown.value = shown
    this.state.page = page
  }

  #outlineOf(game: StoredGame): Outline {
    const name = `Level ${game.levels.length + 1}`
    const blank = () => Level.blank(BLANK_SIZE.width, BLANK_SIZE.height, { name })
    const hasWhole = game.levels.some(({ level }) => level)
    const levels = hasWhole ? game.levels : [...game.levels, { level: blank(), intro: '' }]
    return { ...game, levels: this.#adopt(levels, []).entries }
  }

  #adopt(levels: StoredGame['levels'], types: readonly ThingType[]) {
    const whole = levels.flatMap(({ level }) => level ?? [])
    const { types: united, notes } = uniteTypes(types, whole)
    this.notes = notes
    const open = ({ level, intro }: GameLevel): OpenLevel => {
      const document = new LevelDocument(level, this)
      document.onChanges((changes) => this.#listeners.forEach((hear) => hear(document, changes)))
      return { document, intro }
    }
    return { entries: levels.map((entry) => (entry.level ? open(entry) : entry)), united }
  }

  #spreadTypes(label: string, before: readonly ThingType[], after: readonly ThingType[]): Edits {
    return editEach(this.documents, label, followingTypes(before, after))
  }

  #record(label: string, edits: Edits, outline: Outline, shown: LevelDocument, from = this.shown) {
    const steps = this.#steps.value
    // An edit in a level is to be seen when it is undone.
    const page = outline === this.outline ? null : this.state.page
    const weights = [
      ...Array.from(edits.values(), ({ bytes }) => bytes),
      ...documentsOnlyIn(this.outline, outline).map(({ level }) => weighLevel(level)),
    ]
    const step: Step = {
      label,
      state: ++this.#lastState,
      edited: [...edits.keys()],
      bytes: weights.reduce((sum, bytes) => sum + bytes, 0),
      before: { outline: this.outline, shown: from, page },
      after: { outline, shown, page },
    }
    for (const dropped of steps.edits.splice(steps.position)) {
      this.#bytes -= dropped.bytes
      release(dropped.after, dropped.before)
    }
    steps.edits.push(step)
    this.#bytes += step.bytes
    while (this.#bytes > DEFAULT_BUDGET && steps.edits.length > 1) {
      const oldest = steps.edits.shift()!
      for (const document of oldest.edited) document.part.forgetOldest()
      steps.oldestState = oldest.state
      this.#bytes -= oldest.bytes
      release(oldest.before, oldest.after)
    }
    steps.position = steps.edits.length
    // A long edit may land in a level that has been left since.
    if (outline !== this.outline) this.#enter(step.after)
    else if (shown === this.shown) this.state.page = null
    triggerRef(this.#steps)
  }
}

function editEach(
  documents: readonly LevelDocument[],
  label: string,
  changesIn: (level: Level) => Change[],
): Edits {
  const edits: Edits = new Map()
  for (const document of documents) {
    document.apply(changesIn(document.level))
    const edit = document.part.commit(label)
    if (edit) edits.set(document, edit)
  }
  return edits
}
