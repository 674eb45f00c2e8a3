import { Code, FolderOpen, Play, Save, Trash2, Trophy, Users } from '@lucide/vue'
import { showView } from '../../analyze/balance/balance-state'
import { guestsOf } from '../../analyze/balance/guests'
import { onDocument, type Command } from '../../ui/commands/command'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { showProblem } from '../../files/problems'
import { saveStream } from '../../files/save-stream'
import { host } from '../../workspace/host'
import { useLayout } from '../../shell/layout-store'
import { ask } from '../../ui/ask'
import { openDialog } from '../../ui/dialogs'
import ContestDialog from './contest/ContestDialog.vue'
import { addToPlayers, isInPlayers, refreshRows, removeRows } from './in-players'
import { isEdited, newStrategy, useShelf, type Strategy } from './shelf'
import { STARTERS, TYPE_DEFINITIONS } from './starters'
import { openStrategy, saveStrategy } from './strategy-files'
import { runStrategy } from './strategy-run'

const menu: Command['menu'] = ['Classroom', 10, 'Strategies']

export const showCode = () => useLayout().showPanel('side', 'code')

type Look = Omit<Command, 'run' | 'enabled' | 'checked'>

const onCurrent = (look: Look, run: (strategy: Strategy) => unknown): Command => ({
  ...look,
  menu,
  enabled: () => !!useShelf().current,
  run: () => run(useShelf().current!),
})

const canPlay = ({ level }: LevelDocument) => !!useShelf().current && level.heroes.length > 0

async function remove(strategy: Strategy): Promise<void> {
  const isUntouched = STARTERS.some(({ code }) => code === strategy.code)
  if (isEdited(strategy) && !isUntouched) {
    const message = 'It has code that is saved in no file, which will be lost.'
    if (!(await ask({ title: `Remove ${strategy.name}?`, message, answers: ['Remove'] }))) return
  }
  removeRows(strategy)
  useShelf().remove(strategy)
}

async function open(): Promise<void> {
  for (const file of await host.chooseFilesToOpen()) {
    await openStrategy(file).then(showCode, showProblem(`Could not open ${file.name}`))
  }
}

const saveTypes = () =>
  saveStream(
    {
      title: 'Save Type Definitions',
      suggestedName: 'strategy.d.ts',
      type: { name: 'TypeScript', extensions: ['ts'] },
    },
    () => [TYPE_DEFINITIONS],
  )

export const strategyCommands = (): Command[] => [
  onDocument({
    id: 'strategies.show',
    label: 'Code Editor',
    icon: Code,
    keys: ['Ctrl+K'],
    menu,
    worksInFields: true,
    checked: () => useLayout().isShowing('side', 'code'),
    run() {
      if (useLayout().isShowing('side', 'code')) useLayout().showPanel('side', 'heroes')
      else showCode()
    },
  }),
  onDocument({
    id: 'strategies.run',
    label: 'Run the Strategy',
    icon: Play,
    keys: ['Ctrl+Enter'],
    menu,
    worksInFields: true,
    enabled: canPlay,
    run(document) {
      showCode()
      refreshRows(useShelf().current!)
      return runStrategy(document, useShelf().current!)
    },
  }),
  onDocument({
    id: 'strategies.compare',
    label: 'Show in Players',
    icon: Users,
    menu,
    enabled: canPlay,
    checked: (document) => !!useShelf().current && isInPlayers(document, useShelf().current!),
    run(document) {
      const strategy = useShelf().current!
      if (isInPlayers(document, strategy)) return guestsOf(document).dismiss(strategy.id)
      addToPlayers(document, useShelf().put(strategy))
      showView(document, 'players')
    },
  }),
  ...STARTERS.map(({ id, label, name, code }) =>
    onDocument({
      id: `strategies.new.${id}`,
      label: `New: ${label}`,
      menu,
      run() {
        useShelf().choose(useShelf().put(newStrategy({ name, code })))
        showCode()
      },
    }),
  ),
  onDocument({
    id: 'strategies.open',
    label: 'Open a Strategy…',
    icon: FolderOpen,
    menu,
    run: open,
  }),
  onCurrent({ id: 'strategies.save', label: 'Save the Strategy', icon: Save }, saveStrategy),
  onCurrent({ id: 'strategies.saveAs', label: 'Save the Strategy As…' }, (strategy) =>
    saveStrategy(strategy, { asNew: true }),
  ),
  onCurrent({ id: 'strategies.remove', label: 'Remove the Strategy', icon: Trash2 }, remove),
  { id: 'strategies.types', label: 'Save Type Definitions…', menu, run: saveTypes },
  {
    id: 'strategies.contest',
    label: 'Contest…',
    icon: Trophy,
    menu: ['Classroom', 10],
    run: () => openDialog(ContestDialog),
  },
]
