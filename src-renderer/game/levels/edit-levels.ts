import { levelCountProblem, type DamagedLevel, type StoredGame } from '#core/game/game'
import { setSettings } from '#core/edit/describe-changes'
import { Level } from '#core/level/level'
import { fitName } from '#core/formats/source'
import { capitalize } from '#core/wording'
import { notify } from '../../ui/notices'
import { openDialog } from '../../ui/dialogs'
import { isOpen, type Entry, type GameDocument } from '../../workspace/documents/game-document'
import type { LevelDocument } from '../../workspace/documents/level-document'
import MendDialog from './MendDialog.vue'
import RenameDialog from './RenameDialog.vue'

export const entryOf = (game: GameDocument) =>
  game.outline.levels.filter(isOpen).find(({ document }) => document === game.shown)!

/** Says so if the game cannot hold them, and what became of types that clashed. */
export function insertLevels(
  game: GameDocument,
  label: string,
  levels: StoredGame['levels'],
  index = game.indexOf(game.shown) + 1,
  replaced = 0,
): void {
  const problem = levelCountProblem(game.outline.levels.length + levels.length - replaced)
  if (problem) return notify({ tone: 'error', message: `Nothing was added: ${problem}.` })
  game.state.page = null
  game.insert(label, index, levels, replaced)
  const details = game.notes.map(capitalize)
  if (details.length > 0) notify({ tone: 'warning', message: 'Some types were renamed.', details })
}

function freeName(game: GameDocument, stem: string, from: number): string {
  const taken = new Set(game.documents.map(({ level }) => level.name))
  let number = from
  while (taken.has(`${stem} ${number}`)) number++
  return fitName(`${stem} ${number}`)
}

/** With the size, rules, look and hero of the level before it. */
export function addLevel(game: GameDocument): void {
  const { width, height, rules, look, heroes } = game.shown.level
  // Inside the border that the level is likely to get.
  const corner = { x: Number(width > 2), y: Number(height > 2) }
  const level = Level.blank(width, height, {
    name: freeName(game, 'Level', game.indexOf(game.shown) + 2),
    rules,
    look,
    heroes: heroes.slice(0, 1).map((hero) => hero.copy({ ...corner, script: '' })),
  })
  insertLevels(game, 'Add level', [{ level, intro: '' }])
}

export function duplicateLevel(game: GameDocument): void {
  const level = game.shown.level.clone()
  level.name = freeName(game, level.name.replace(/ \d+$/, ''), 2)
  insertLevels(game, 'Duplicate level', [{ level, intro: entryOf(game).intro }])
}

export function moveLevel(game: GameDocument, from: number, to: number): void {
  const levels = [...game.outline.levels]
  if (from === to || !levels[from] || !levels[to]) return
  levels.splice(to, 0, ...levels.splice(from, 1))
  game.edit('Move level', { levels })
}

function removeEntry(game: GameDocument, entry: Entry, name: string, shown: LevelDocument): void {
  const levels = game.outline.levels.filter((other) => other !== entry)
  game.edit(`Delete ${name}`, { levels }, shown)
  notify(`Deleted ${name}. Undo brings it back.`)
}

export function deleteLevel(game: GameDocument): void {
  const { documents, shown } = game
  const at = documents.indexOf(shown)
  removeEntry(game, entryOf(game), shown.level.name, documents[at + 1] ?? documents[at - 1])
}

export async function renameLevel(game: GameDocument): Promise<void> {
  const document = game.shown
  const chosen = await openDialog<{ name: string; number: number }>(RenameDialog, {
    start: { name: document.level.name, number: game.indexOf(document) + 1 },
    count: game.outline.levels.length,
  })
  // The file may have been reloaded while the dialog was open.
  if (!chosen || game.indexOf(document) < 0) return
  document.edit('Rename level', setSettings(document.level, { name: chosen.name }))
  moveLevel(game, game.indexOf(document), chosen.number - 1)
}

export async function mendLevel(game: GameDocument, damaged: DamagedLevel): Promise<void> {
  const props = { game, damaged }
  const mended = await openDialog<StoredGame['levels'][number] | 'delete'>(MendDialog, props)
  const index = game.outline.levels.indexOf(damaged)
  if (!mended || index < 0) return
  if (mended === 'delete') removeEntry(game, damaged, damaged.name, game.shown)
  else insertLevels(game, `Mend ${damaged.name}`, [mended], index, 1)
}
