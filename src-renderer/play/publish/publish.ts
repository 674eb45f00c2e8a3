import type { GameData } from '#core/publish/game-data'
import { writePage } from '#core/publish/page'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import { fileState } from '../../files/file-state'
import { stemOfTab } from '../../files/save'
import { saveStream } from '../../files/save-stream'
import { openDialog } from '../../ui/dialogs'
import { notifyWarnings } from '../../ui/notices'
import PublishDialog from './PublishDialog.vue'
import type { PublishChoices } from './use-prepared'

const publishings = perDocument(() => ({ last: undefined as PublishChoices | undefined }))

export async function publish(document: LevelDocument): Promise<void> {
  const state = publishings(document)
  const chosen = await openDialog<{ choices: PublishChoices; data: GameData }>(PublishDialog, {
    document,
    last: state.last,
  })
  if (!chosen) return
  state.last = chosen.choices
  const choice = {
    title: 'Publish',
    suggestedName: `${stemOfTab(document)}.html`,
    type: { name: 'Web page', extensions: ['html'] },
    besideId: fileState(document).origin?.file.id,
  }
  await saveStream(choice, async function* () {
    const { default: runtime } = await import('virtual:game-runtime')
    const { bytes, warnings } = writePage(chosen.data, runtime)
    notifyWarnings(warnings)
    yield bytes
  })
}
