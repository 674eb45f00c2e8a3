import { onDocument } from '../../ui/commands/command'
import type { Feature } from '../../features'
import { KIND_ORDER } from '../kinds/kinds'
import { makeType, takeTypes } from './edit-type'

export default {
  commands: () => [
    onDocument({
      id: 'types.new',
      label: 'New Type…',
      menu: ['Level', 2, 'Types'],
      run(document) {
        const kind = KIND_ORDER.find((each) => document.selected(each).length > 0)
        return makeType(document, kind ?? 'monsters')
      },
    }),
    onDocument({
      id: 'types.take',
      label: 'Take from Another Level…',
      menu: ['Level', 2, 'Types'],
      run: takeTypes,
    }),
  ],
} satisfies Feature
