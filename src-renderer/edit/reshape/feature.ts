import type { Reorientation } from '#core/edit/reorient'
import { Crop, FlipHorizontal2, FlipVertical2, RotateCcw, RotateCw, Scaling } from '@lucide/vue'
import type { Component } from 'vue'
import { onDocument } from '../../ui/commands/command'
import { FOLDS } from '../../ui/commands/folds'
import type { Feature } from '../../features'
import { isPasting } from '../selection/paste-tool'
import { hasRegion, hasSelection } from '../selection/select-region'
import { openDialog } from '../../ui/dialogs'
import { reframeLevel } from './reframe-level'
import { reorientSelection, reorientWholeLevel } from './reorient'
import ResizeDialog from './ResizeDialog.vue'

// The flip icons are named after the axis, and the commands after the motion.
const TURNS: { how: Reorientation; label: string; key: string; icon: Component }[] = [
  { how: 'flipX', label: 'Flip Horizontally', key: 'X', icon: FlipVertical2 },
  { how: 'flipY', label: 'Flip Vertically', key: 'Y', icon: FlipHorizontal2 },
  { how: 'rotateRight', label: 'Rotate Right', key: 'Z', icon: RotateCw },
  { how: 'rotateLeft', label: 'Rotate Left', key: 'Shift+Z', icon: RotateCcw },
]

export default {
  commands: () => [
    ...TURNS.flatMap(({ how, label, key, icon }) => [
      onDocument({
        id: `edit.${how}`,
        label,
        icon,
        keys: [key],
        menu: FOLDS.turning,
        inContextMenu: true,
        enabled: (document) => isPasting() || hasSelection(document),
        run: (document) => reorientSelection(document, label, how),
      }),
      onDocument({
        id: `level.${how}`,
        label: label.replace(' ', ' Level '),
        menu: ['Level', 20, 'Flip or Rotate'],
        run: (document) => reorientWholeLevel(document, label, how),
      }),
    ]),
    onDocument({
      id: 'edit.crop',
      label: 'Crop to Selection',
      icon: Crop,
      menu: ['Edit', 30],
      inContextMenu: true,
      enabled: hasRegion,
      run: (document) => reframeLevel(document, 'Crop', document.state.region.bounds),
    }),
    onDocument({
      id: 'level.resize',
      label: 'Resize…',
      icon: Scaling,
      keys: ['Ctrl+R'],
      menu: ['Level', 10],
      run: (document) => openDialog(ResizeDialog, { document }),
    }),
  ],
} satisfies Feature
