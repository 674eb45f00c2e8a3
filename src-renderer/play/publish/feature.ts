import { Globe, Users } from '@lucide/vue'
import { onDocument } from '../../ui/commands/command'
import type { Feature } from '../../features'
import { showPlaytests } from './playtests'
import { publish } from './publish'

export default {
  commands: () => [
    onDocument({
      id: 'file.publish',
      label: 'Publish…',
      icon: Globe,
      menu: ['File', 20],
      run: publish,
    }),
    onDocument({
      id: 'playtest.paste',
      label: 'Paste Play Codes…',
      icon: Users,
      menu: ['File', 20],
      run: showPlaytests,
    }),
  ],
} satisfies Feature
