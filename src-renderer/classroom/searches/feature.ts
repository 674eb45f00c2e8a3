import { Radar } from '@lucide/vue'
import { onDocument } from '../../ui/commands/command'
import type { Feature } from '../../features'
import { playbackOf } from '../../play/run/shown-run'
import { openDialog } from '../../ui/dialogs'
import SearchesDialog from './SearchesDialog.vue'

export default {
  commands: () => [
    onDocument({
      id: 'searches.watch',
      label: 'Watch a Search…',
      icon: Radar,
      keys: ['Ctrl+Shift+F'],
      menu: ['Classroom', 0],
      worksInFields: true,
      run(document) {
        playbackOf(document)?.pause()
        return openDialog(SearchesDialog, { document })
      },
    }),
  ],
} satisfies Feature
