import type { Level } from '#core/level/level'
import { FileClock, GitCompareArrows, Pin, PinOff } from '@lucide/vue'
import { onDocument, type Command } from '../../../ui/commands/command'
import { useDocuments } from '../../../workspace/documents/documents-store'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { fileState, inTurn, levelOptionsOf } from '../../../files/file-state'
import { contentOf, readContent } from '../../../files/work/level-jobs'
import { withProgress } from '../../../files/work/tasks'
import { chooseOverlay, overlayKindOf } from '../../../workspace/overlays/shown-overlay'
import { openDialog } from '../../../ui/dialogs'
import { notify } from '../../../ui/notices'
import { balanceOf } from '../balance-state'
import { BALANCE_MENU, hasHeroes, showOdds } from '../commands'
import { VISITS } from '../odds-overlays'
import { baselineOf } from './baseline-state'
import BaselineDialog from './BaselineDialog.vue'
import { DIFFERENCE } from './difference-overlay'

function compareWith(document: LevelDocument, name: string, level: Level): void {
  if (level.heroes.length === 0) {
    notify(`There is no hero in ${name}, so it has no odds to compare with.`)
    return
  }
  baselineOf(document).pin(name, level)
  showOdds(document)
  chooseOverlay(document, DIFFERENCE)
}

async function pinSavedFile(document: LevelDocument): Promise<void> {
  const reading = await inTurn(document, async () => {
    const origin = fileState(document).origin!
    const { file } = origin
    const content = await contentOf(file)
    return withProgress(`Reading ${file.name}`, (control) =>
      readContent(content, levelOptionsOf(document, origin), control),
    )
  })
  if (reading) compareWith(document, 'the saved file', reading.level)
}

async function chooseBaseline(document: LevelDocument): Promise<void> {
  const tabs = useDocuments().all.filter((other) => other !== document)
  const savedName = fileState(document).origin?.file.name
  const choice = await openDialog<LevelDocument | 'saved'>(BaselineDialog, { tabs, savedName })
  if (choice === 'saved') await pinSavedFile(document)
  else if (choice) compareWith(document, choice.title, choice.level.clone())
}

export function baselineCommands(): Command[] {
  return [
    onDocument({
      id: 'balance.pin',
      label: 'Pin as Baseline',
      icon: Pin,
      keys: ['Ctrl+Shift+K'],
      menu: BALANCE_MENU,
      enabled: (document) => hasHeroes(document) && !!balanceOf(document).odds,
      run: (document) => baselineOf(document).pinPresent(),
    }),
    onDocument({
      id: 'balance.pinSaved',
      label: 'Compare with the Saved File',
      icon: FileClock,
      menu: BALANCE_MENU,
      enabled: (document) => hasHeroes(document) && !!fileState(document).origin,
      run: pinSavedFile,
    }),
    onDocument({
      id: 'balance.pinOther',
      label: 'Compare with Another Version…',
      icon: GitCompareArrows,
      menu: BALANCE_MENU,
      enabled: hasHeroes,
      run: chooseBaseline,
    }),
    onDocument({
      id: 'balance.unpin',
      label: 'Clear Baseline',
      icon: PinOff,
      menu: BALANCE_MENU,
      enabled: (document) => !!baselineOf(document).pinned,
      run(document) {
        baselineOf(document).clear()
        if (overlayKindOf(document) === DIFFERENCE) chooseOverlay(document, VISITS)
      },
    }),
  ]
}
