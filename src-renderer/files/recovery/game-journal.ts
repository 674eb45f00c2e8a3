import type { Change } from '#core/edit/change'
import { compactChanges } from '#core/edit/compact'
import { detailsOf } from '#core/game/game'
import { levelToData } from '#core/level/level-data'
import type { Look } from '#core/level/look'
import { isOpen, type GameDocument, type Outline } from '../../workspace/documents/game-document'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { FileWorker } from '../work/file-worker'
import { GAME_HEADER, type GameRecord, type KeptOutline } from './game-journal-format'
import { Journal, type Addition } from './journal'

/** Once this much more than the first record has been added, the journal starts afresh. */
const MOST_ADDED_BYTES = 16 * 2 ** 20

const touchesShared = (change: Change) =>
  change.type === 'settings' && ('types' in change.after || 'look' in change.after)

function keptOutline({ outline, shown }: GameDocument): KeptOutline {
  const looks = new Map<Look, number>()
  const levels = outline.levels.map((entry) => {
    if (!isOpen(entry)) return entry
    const { id: key, level } = entry.document
    if (!looks.has(level.look)) looks.set(level.look, looks.size)
    return { key, intro: entry.intro, look: looks.get(level.look)! }
  })
  const shared = { types: shown.level.types, looks: [...looks.keys()] }
  return { ...detailsOf(outline), words: Object.entries(outline.words), ...shared, levels }
}

/** A game's recovery file. It holds each level once, and from then on only its changes. */
export class GameJournal extends Journal {
  /** The levels that the file has, each with the changes that it lacks. */
  private readonly known = new Map<LevelDocument, Change[]>()
  private outline: Outline | null = null
  private room = 0

  constructor(
    key: string,
    private readonly game: GameDocument,
    private readonly worker: FileWorker,
  ) {
    super(key)
    game.onChanges((document, changes) => {
      this.known.get(document)?.push(...changes)
      if (changes.some(touchesShared)) this.outline = null
    })
  }

  protected takeAddition(): Addition | null {
    const { game, known } = this
    const isWhole = this.mustStartOver || this.room < 0
    if (isWhole) known.clear()
    const isOutlineNew = isWhole || this.outline !== game.outline
    const added = isOutlineNew ? game.documents.filter((document) => !known.has(document)) : []
    const record: GameRecord = {
      outline: isOutlineNew ? keptOutline(game) : undefined,
      added: added.map(({ id, level }) => [id, levelToData(level)]),
      changed: [],
    }
    for (const [document, changes] of known) {
      if (changes.length > 0) record.changed.push([document.id, compactChanges(changes.splice(0))])
      if (!document.scope.active) known.delete(document)
    }
    if (!isOutlineNew && record.changed.length === 0) return null
    for (const document of added) known.set(document, [])
    this.outline = game.outline
    this.mustStartOver = false
    const encoding = this.worker.run((jobs) => jobs.encodeGameRecord(record))
    const counted = encoding.then((blob) => {
      this.room = isWhole ? blob.size + MOST_ADDED_BYTES : this.room - blob.size
      return blob
    })
    return { isWhole, parts: [isWhole ? GAME_HEADER : '', counted] }
  }
}
