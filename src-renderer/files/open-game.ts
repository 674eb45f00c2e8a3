import type { GameReading } from '#core/formats/index'
import type { StoredGame } from '#core/game/game'
import { useDocuments } from '../workspace/documents/documents-store'
import { GameDocument } from '../workspace/documents/game-document'
import type { LevelDocument } from '../workspace/documents/level-document'
import { fileState, type ImportOptions } from './file-state'
import { remarksOn, showWarnings } from './import/import-content'
import { readGameContent } from './work/game-jobs'
import type { Content } from './work/level-jobs'
import { withProgress } from './work/tasks'

/** Shows a game in a new tab that has no file. Gives its first level. */
export function openGame(game: StoredGame): LevelDocument {
  const { shown } = new GameDocument(game)
  useDocuments().add(shown)
  return shown
}

/** With `options`, the levels of a file in any format. Gives undefined if canceled. */
export const loadGame = (
  content: Content,
  options: ImportOptions | null,
): Promise<GameReading<StoredGame> | undefined> =>
  withProgress(`Opening ${content.name}`, (control) => readGameContent(content, options, control))

export async function openGameContent(
  content: Content,
  { options = null as ImportOptions | null, isNews = true } = {},
): Promise<LevelDocument | undefined> {
  const reading = await loadGame(content, options)
  if (!reading) return
  const document = openGame(reading.game)
  if (isNews) showWarnings(content.name, { warnings: remarksOn(reading, document.game!.notes) })
  return document
}

/** As a new game. It is saved elsewhere, and nothing may be written over the file that it came from. */
export async function openAllLevels(content: Content, options: ImportOptions) {
  const document = await openGameContent(content, { options })
  if (document && content.file) fileState(document).source = { file: content.file, options }
  return document
}
