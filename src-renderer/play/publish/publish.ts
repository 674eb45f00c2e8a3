import { writePage, zipPage } from '#core/publish/page'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perTab } from '../../workspace/documents/per-document'
import { fileState } from '../../files/file-state'
import { stemOfTab } from '../../files/save'
import { saveStream } from '../../files/save-stream'
import { openDialog } from '../../ui/dialogs'
import { notifyWarnings } from '../../ui/notices'
import PublishDialog from './PublishDialog.vue'
import PublishGameDialog from './PublishGameDialog.vue'
import type { PublishChoices, Publishing } from './use-prepared'

const publishings = perTab(() => ({ last: undefined as PublishChoices | undefined }))

export async function publish(document: LevelDocument): Promise<void> {
  const { game } = document
  const state = publishings(document)
  const chosen = await (game
    ? openDialog<Publishing>(PublishGameDialog, { game, last: state.last })
    : openDialog<Publishing>(PublishDialog, { document, last: state.last }))
  if (!chosen) return
  state.last = chosen.choices
  const extension = chosen.isZip ? 'zip' : 'html'
  const choice = {
    title: 'Publish',
    suggestedName: `${stemOfTab(document)}.${extension}`,
    type: { name: chosen.isZip ? 'Zip archive' : 'Web page', extensions: [extension] },
    besideId: fileState(document).origin?.file.id,
  }
  await saveStream(choice, async function* () {
    const { default: runtime } = await import('virtual:game-runtime')
    const { bytes, warnings } = writePage(chosen.data, runtime)
    notifyWarnings(warnings)
    yield chosen.isZip ? zipPage(bytes) : bytes
  })
}
