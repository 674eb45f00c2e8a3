import { useLayout } from '../../shell/layout-store'
import { openDialog } from '../../ui/dialogs'
import type { GameDocument } from '../../workspace/documents/game-document'
import { curveOf } from './curve'
import PlayCodesDialog from './PlayCodesDialog.vue'

export async function pasteGameCodes(game: GameDocument): Promise<void> {
  const known = game.outline.playCodes ?? []
  const playCodes = await openDialog<string[]>(PlayCodesDialog, { known })
  if (!playCodes) return
  game.edit(playCodes.length > 0 ? 'Add play codes' : 'Remove play codes', { playCodes })
  curveOf(game).view = 'people'
  useLayout().showPanel('dock', 'game')
}
