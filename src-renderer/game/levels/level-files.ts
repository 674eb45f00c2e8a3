// Levels that come into a game from files, and one that goes out to a file.
import type { StoredGame } from '#core/game/game'
import { isSameLook, usualLook } from '#core/game/shared'
import type { ChosenFile } from '#core/host/host'
import { DEFAULT_LOOK } from '#core/level/look'
import { CLOSED } from '#core/maze/maze'
import { THING_KINDS } from '#core/mechanics/kinds'
import { counted } from '#core/wording'
import { chooseAndMake } from '../../files/choose-target'
import { fileState } from '../../files/file-state'
import { importContent, remarksOn, showWarnings } from '../../files/import/import-content'
import { loadGame } from '../../files/open-game'
import { showProblem, showProblems, type Failure } from '../../files/problems'
import { LEVEL_FILE, suggestedStem } from '../../files/save'
import { looksLikeGame } from '../../files/work/game-jobs'
import { contentOf, writeContent } from '../../files/work/level-jobs'
import { withProgress } from '../../files/work/tasks'
import { notify } from '../../ui/notices'
import type { GameDocument } from '../../workspace/documents/game-document'
import { host } from '../../workspace/host'
import { entryOf, insertLevels } from './edit-levels'

async function levelsIn(file: ChosenFile): Promise<StoredGame['levels']> {
  const content = await contentOf(file)
  const imported = looksLikeGame(content) ? null : await importContent(content)
  if (imported === undefined) return []
  if (imported && !imported.wantsAll) return [{ level: imported.reading.level, intro: '' }]
  const reading = await loadGame(content, imported && imported.options)
  if (reading) showWarnings(file.name, { warnings: remarksOn(reading) })
  return reading?.game.levels ?? []
}

/** Whether all that it has is the empty level that a new game begins with. */
function isBare(game: GameDocument): boolean {
  const { level } = game.shown
  return (
    game.outline.levels.length === 1 &&
    entryOf(game).intro === '' &&
    level.name === 'Level 1' &&
    level.properties.size === 0 &&
    THING_KINDS.every((kind) => level[kind].length === 0) &&
    !level.maze.cells.includes(CLOSED) &&
    !level.terrain.gold.some(Boolean)
  )
}

/** As one step of undo, in place of a bare game's level. One with no look of its own gets the game's. */
export async function bringIn(game: GameDocument, files: readonly ChosenFile[], index?: number) {
  const levels: StoredGame['levels'][number][] = []
  const failures: Failure[] = []
  for (const file of files) {
    await levelsIn(file).then(
      (found) => levels.push(...found),
      (error) => failures.push({ name: file.name, error }),
    )
  }
  showProblems('Could not open', failures)
  if (levels.length === 0 || !game.scope.active) return
  const look = usualLook(game.documents.map(({ level }) => level))
  for (const { level } of levels)
    if (level && isSameLook(level.look, DEFAULT_LOOK)) level.look = look
  const label = `Bring in ${counted(levels.length, 'level')}`
  const replaces = isBare(game) && levels.some(({ level }) => level)
  if (replaces) insertLevels(game, label, levels, 0, 1)
  else insertLevels(game, label, levels, index)
}

/** Writes a copy, with the game's types. */
export async function takeOut({ shown }: GameDocument): Promise<void> {
  const choice = {
    title: 'Save Level As',
    suggestedName: `${suggestedStem(shown)}.mazewright`,
    type: LEVEL_FILE,
    insistOnType: true,
    besideId: fileState(shown).origin?.file.id,
  }
  const write = async () => {
    const chosen = await chooseAndMake(choice, (name) =>
      withProgress(`Saving ${name}`, ({ signal }) =>
        writeContent(shown.level, 'level', {}, signal),
      ),
    )
    if (!chosen) return
    await host.writeFile(chosen.file.id, chosen.made.bytes)
    notify(`Saved ${chosen.file.name}`)
  }
  await write().catch(showProblem('Could not save the level'))
}
