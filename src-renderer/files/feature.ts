import { FolderOpen, Plus, Save } from '@lucide/vue'
import type { Level } from '#core/level/level'
import { onDocument, type Command } from '../ui/commands/command'
import type { Feature } from '../features'
import { host } from '../workspace/host'
import { openDialog } from '../ui/dialogs'
import { closeTab } from './close'
import { exportAgain, exportAs } from './export/export'
import { correctImport, isImported } from './import/correct-import'
import NewLevelDialog from './NewLevelDialog.vue'
import { openFiles, openLevel } from './open'
import OutsideChangeBanner from './OutsideChangeBanner.vue'
import { clearRecentFiles, recentFiles, recentLabel } from './recent'
import { samples } from './samples'
import { save, saveAs } from './save'
import { start } from './start'

/** Keys that mean nothing in a text field. */
const anywhere = (keys: string) => ({ keys: [keys], worksInFields: true })

const openingCommands = (): Command[] => [
  {
    id: 'file.new',
    label: 'New Level…',
    icon: Plus,
    ...anywhere('Ctrl+N'),
    menu: ['File', 0],
    async run() {
      const level = await openDialog<Level>(NewLevelDialog)
      if (level) openLevel(level)
    },
  },
  {
    id: 'file.open',
    label: 'Open…',
    icon: FolderOpen,
    ...anywhere('Ctrl+O'),
    menu: ['File', 0],
    run: async () => openFiles(await host.chooseFilesToOpen()),
  },
  ...samples.map(({ id, label, open }): Command => ({
    id: `file.sample.${id}`,
    label,
    menu: ['File', 0, 'Open Sample'],
    run: open,
  })),
]

const hasRecentFiles = () => recentFiles.value.length > 0

const recentCommands = (): Command[] => [
  ...recentFiles.value.map((file): Command => ({
    id: `file.recent.${file.id}`,
    label: recentLabel(file),
    menu: ['File', 0, 'Open Recent'],
    run: () => openFiles([file]),
  })),
  {
    id: 'file.clearRecent',
    label: 'Clear Recent Files',
    menu: ['File', 0, 'Open Recent'],
    isListed: hasRecentFiles,
    enabled: hasRecentFiles,
    run: clearRecentFiles,
  },
]

const tabCommands = (): Command[] => [
  onDocument({
    id: 'file.save',
    label: 'Save',
    icon: Save,
    ...anywhere('Ctrl+S'),
    menu: ['File', 10],
    run: save,
  }),
  onDocument({
    id: 'file.saveAs',
    label: 'Save As…',
    ...anywhere('Ctrl+Shift+S'),
    menu: ['File', 10],
    run: saveAs,
  }),
  {
    id: 'file.import',
    label: 'Import…',
    menu: ['File', 20],
    run: async () => openFiles(await host.chooseFilesToOpen(), { withPreview: true }),
  },
  onDocument({
    id: 'file.correctImport',
    label: 'Correct the Import…',
    menu: ['File', 20],
    isListed: isImported,
    enabled: isImported,
    run: correctImport,
  }),
  onDocument({
    id: 'file.export',
    label: 'Export…',
    ...anywhere('Ctrl+Shift+E'),
    menu: ['File', 20],
    run: exportAs,
  }),
  onDocument({
    id: 'file.exportAgain',
    label: 'Export Again',
    ...anywhere('Ctrl+E'),
    menu: ['File', 20],
    run: exportAgain,
  }),
  onDocument({
    id: 'file.close',
    label: 'Close Tab',
    ...anywhere('Ctrl+W'),
    menu: ['File', 90],
    run: closeTab,
  }),
]

export default {
  commands: () => [
    ...openingCommands(),
    ...(host.desktop ? recentCommands() : []),
    ...tabCommands(),
  ],
  banners: [OutsideChangeBanner],
  start,
} satisfies Feature
