import { randomSeed } from '#core/random'
import {
  ChevronsLeft,
  ChevronsRight,
  Pause,
  Pencil,
  Play,
  Shuffle,
  SkipBack,
  StepBack,
  StepForward,
} from '@lucide/vue'
import { onDocument, type Command } from '../../ui/commands/command'
import { FOLDS } from '../../ui/commands/folds'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { announce } from '../../ui/notices'
import { canChangeSeed, changeSeed, withRun } from './open-run'
import type { Playback } from './playback'
import { activeRun, closeRun, playbackOf } from './shown-run'
import { SPEED_OPTIONS, useSpeed } from './speed'
import { describeTurn } from './wording'

type Look = Omit<Command, 'run' | 'enabled' | 'checked'>

const canRun = (document: LevelDocument) =>
  !!playbackOf(document) || document.level.heroes.length > 0

/** Goes to the turn that `choose` gives, and is disabled where it gives none. */
const jump = (look: Look, choose: (playback: Playback) => number | null) =>
  onDocument({
    ...look,
    repeats: true,
    enabled(document) {
      const playback = playbackOf(document)
      return !!playback && choose(playback) !== null
    },
    run(document) {
      const playback = playbackOf(document)!
      playback.goTo(choose(playback)!)
      announce(describeTurn(playback.timeline))
    },
  })

const changeSpeed = (look: Look, notches: number): Command => ({
  ...look,
  menu: FOLDS.playback,
  enabled: () => useSpeed().notch + notches in SPEED_OPTIONS,
  run: () => announce(SPEED_OPTIONS[(useSpeed().notch += notches)].label),
})

export function runCommands(): Command[] {
  const isRunning = activeRun()?.playback.isRunning
  return [
    onDocument({
      id: 'run.toggle',
      label: isRunning ? 'Pause' : 'Run',
      icon: isRunning ? Pause : Play,
      keys: ['F5'],
      menu: ['Run', 0],
      enabled: canRun,
      run: (document) =>
        withRun(document, (playback) => (playback.isRunning ? playback.pause() : playback.run())),
    }),
    onDocument({
      id: 'run.step',
      label: 'Step',
      icon: StepForward,
      keys: ['F6'],
      menu: ['Run', 0],
      repeats: true,
      enabled: (document) => canRun(document) && !playbackOf(document)?.isAtEnd,
      run: (document) =>
        withRun(document, (playback) => {
          playback.step()
          announce(describeTurn(playback.timeline))
        }),
    }),
    jump(
      {
        id: 'run.stepBack',
        label: 'Step Back',
        icon: StepBack,
        keys: ['Shift+F6'],
        menu: FOLDS.playback,
      },
      ({ target }) => (target > 0 ? target - 1 : null),
    ),
    jump(
      { id: 'run.reset', label: 'Reset', icon: SkipBack, keys: ['Shift+F5'], menu: FOLDS.playback },
      ({ target }) => (target > 0 ? 0 : null),
    ),
    onDocument({
      id: 'run.close',
      label: 'Back to Editing',
      icon: Pencil,
      keys: ['Escape'],
      menu: ['Run', 0],
      enabled: (document) => !!playbackOf(document),
      run(document) {
        closeRun(document)
        announce('Editing')
      },
    }),
    jump(
      {
        id: 'run.nextFight',
        label: 'Next Fight or Death',
        icon: ChevronsRight,
        keys: ['F8'],
        menu: FOLDS.playback,
      },
      (playback) => playback.nextFightOrDeath,
    ),
    jump(
      {
        id: 'run.previousFight',
        label: 'Previous Fight or Death',
        icon: ChevronsLeft,
        keys: ['Shift+F8'],
        menu: FOLDS.playback,
      },
      ({ timeline }) => timeline.previousFightOrDeath(),
    ),
    changeSpeed({ id: 'run.faster', label: 'Faster', keys: ['F9'] }, 1),
    changeSpeed({ id: 'run.slower', label: 'Slower', keys: ['Shift+F9'] }, -1),
    onDocument({
      id: 'run.newSeed',
      label: 'New Random Seed',
      icon: Shuffle,
      keys: ['Ctrl+F5'],
      menu: FOLDS.playback,
      enabled: canChangeSeed,
      run: (document) => changeSeed(document, randomSeed()),
    }),
  ]
}
