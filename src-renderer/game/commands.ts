import { FolderInput, Plus, SkipForward } from '@lucide/vue'
import { nextTick } from 'vue'
import type { Game } from '#core/game/game'
import { openGame } from '../files/open-game'
import { showWarnings } from '../files/import/import-content'
import { useLayout } from '../shell/layout-store'
import type { Command } from '../ui/commands/command'
import { FOLDS } from '../ui/commands/folds'
import { openDialog } from '../ui/dialogs'
import { useCanvas } from '../workspace/canvas/canvas-store'
import type { GameDocument } from '../workspace/documents/game-document'
import { afterWork } from '../workspace/documents/under-way'
import { host } from '../workspace/host'
import { addLevel, deleteLevel, duplicateLevel, moveLevel, renameLevel } from './levels/edit-levels'
import { bringIn, takeOut } from './levels/level-files'
import NewGameDialog from './NewGameDialog.vue'
import { bringsAnything } from '../analyze/answers/judged-hero'
import { hasWon, keepArrival, playFromStart, playOn } from './play/play-on'

const ADDING: Command['menu'] = ['Game', 10]

export const newGame: Command = {
  id: 'file.newGame',
  label: 'New Game…',
  menu: ['File', 0],
  async run() {
    const content = await openDialog<Game>(NewGameDialog)
    if (!content) return
    const game = openGame(content).game!
    if (content.levels.length > 0) game.state.savedState = null
    showWarnings(game.title, { warnings: game.notes.map((message) => ({ message })) })
  },
}

async function toggleStory({ state }: GameDocument, page: typeof state.page): Promise<void> {
  state.page = page
  await nextTick()
  if (page) document.querySelector<HTMLElement>('.story textarea')?.focus()
  else useCanvas().focus()
}

/** A level's card offers them too. */
export function levelCommands(game: GameDocument): Command[] {
  const index = () => game.indexOf(game.shown)
  const whenIdle = (act: (game: GameDocument) => unknown) => () =>
    afterWork(game.shown, () => act(game))
  const move = (id: string, label: string, by: number): Command => ({
    id,
    label,
    enabled: () => index() + by in game.outline.levels,
    run: () => moveLevel(game, index(), index() + by),
  })
  const onLevel: Command[] = [
    { id: 'game.duplicateLevel', label: 'Duplicate Level', run: whenIdle(duplicateLevel) },
    { id: 'game.renameLevel', label: 'Rename or Move Level…', run: () => renameLevel(game) },
    move('game.moveEarlier', 'Move Level Earlier', -1),
    move('game.moveLater', 'Move Level Later', 1),
    {
      id: 'game.levelIntro',
      label: "Write the Level's Intro",
      run: () => toggleStory(game, 'level'),
    },
    {
      id: 'game.keepArrival',
      label: 'Give the Hero What It Arrives With',
      enabled: () => bringsAnything(game.shown),
      run: () => keepArrival(game.shown),
    },
    { id: 'game.takeOut', label: 'Save Level as a File…', run: whenIdle(takeOut) },
    {
      id: 'game.deleteLevel',
      label: 'Delete Level',
      enabled: () => game.documents.length > 1,
      run: whenIdle(deleteLevel),
    },
  ]
  return [
    { id: 'game.addLevel', label: 'Add Level', icon: Plus, menu: ADDING, run: whenIdle(addLevel) },
    {
      id: 'game.bringIn',
      label: 'Bring In Levels…',
      icon: FolderInput,
      menu: ADDING,
      run: async () => bringIn(game, await host.chooseFilesToOpen()),
    },
    ...onLevel.map((command) => ({ ...command, menu: FOLDS.level })),
  ]
}

export function gameCommands(game: GameDocument): Command[] {
  const neighbor = (by: number) => game.documents[game.documents.indexOf(game.shown) + by]
  const step = (id: string, label: string, keys: string, by: number): Command => ({
    id,
    label,
    keys: [keys],
    menu: FOLDS.going,
    repeats: true,
    enabled: () => !!neighbor(by),
    run: () => game.show(neighbor(by)),
  })
  return [
    {
      id: 'game.story',
      label: 'Story and Words',
      menu: ['Game', 0],
      checked: () => game.state.page !== null,
      run: () => toggleStory(game, game.state.page ? null : 'title'),
    },
    {
      id: 'game.panel',
      label: 'Verdict and Difficulty Curve',
      menu: ['Game', 0],
      run: () => useLayout().showPanel('dock', 'game'),
    },
    ...levelCommands(game),
    step('game.previousLevel', 'Previous Level', 'Shift+PageUp', -1),
    step('game.nextLevel', 'Next Level', 'Shift+PageDown', 1),
    {
      id: 'game.playFromStart',
      label: 'Play from the First Level',
      menu: ['Game', 50],
      run: () => playFromStart(game),
    },
    {
      id: 'game.playOn',
      label: 'Go On after a Win',
      icon: SkipForward,
      keys: ['Enter'],
      menu: FOLDS.playing,
      enabled: () => hasWon(game.shown),
      run: () => playOn(game),
    },
  ]
}
