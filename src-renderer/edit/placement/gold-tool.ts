import { paint } from '#core/edit/paint'
import { wallProblem } from '#core/edit/wall-problem'
import { formatCount, LIMITS } from '#core/limits'
import { isSameCell, type Position } from '#core/maze/cell'
import { line } from '#core/maze/shapes'
import { Coins } from '@lucide/vue'
import { h, ref } from 'vue'
import { drawGold } from '#drawing/things'
import type { Gesture, Tool, ToolInput } from '../../workspace/canvas/tool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { whyUnpainted } from '../painting/why-unpainted'
import NumberField from '../../ui/NumberField.vue'
import { refused } from '../../ui/notices'

const amount = ref(5)

function pileAt({ level }: LevelDocument, { x, y }: Position): number {
  return level.maze.isOpen(x, y) ? level.terrain.goldAt(x, y) : 0
}

function lay(document: LevelDocument, from: Position, to: Position, amount: number): void {
  document.apply(paint(document.level, line(from, to), { type: 'gold', amount }))
}

function scatter({ document, cell }: ToolInput, amount: number): Gesture {
  let last = cell
  lay(document, cell, cell, amount)
  return {
    move(next) {
      lay(document, last, next.cell, amount)
      last = next.cell
    },
    finish() {
      if (document.history.state !== null)
        refused(whyUnpainted(document.level, cell, { type: 'gold', amount }))
      document.commit(amount > 0 ? 'Place gold' : 'Remove gold')
    },
  }
}

function pileProblem({ level }: LevelDocument, at: Position, sum: number): string | null {
  const most = LIMITS.gold.max
  return wallProblem(level, at) ?? (sum > most ? `a pile holds at most ${formatCount(most)}` : null)
}

/** A drag moves the pile, onto another if need be. A click gives it the tool's amount. */
function movePile(input: ToolInput): Gesture {
  const { document, cell: from } = input
  const pile = pileAt(document, from)
  let moved = false
  let problem: string | null = null
  return {
    move({ cell }) {
      const isHome = isSameCell(cell, from)
      moved ||= !isHome
      document.rollBack()
      const sum = pile + pileAt(document, cell)
      problem = isHome ? null : pileProblem(document, cell, sum)
      if (isHome || problem) return
      lay(document, from, from, 0)
      lay(document, cell, cell, sum)
    },
    finish() {
      if (!moved) scatter(input, amount.value).finish()
      else if (!refused(problem)) document.commit('Move gold')
    },
  }
}

const AmountField = () =>
  h(NumberField, {
    label: 'Amount',
    inline: true,
    style: '--field-width: 76px',
    range: { ...LIMITS.gold, min: 1 },
    modelValue: amount.value,
    'onUpdate:modelValue': (value: number) => (amount.value = value),
  })

export const goldTool: Tool = {
  id: 'gold',
  label: 'Gold',
  icon: Coins,
  keys: ['G'],
  order: 300,
  hint: 'Click to place, drag a pile to move it. The right button removes.',
  options: AmountField,
  cursor: (document, cell) => (pileAt(document, cell) > 0 ? 'move' : 'crosshair'),

  press(input) {
    if (input.secondary) return scatter(input, 0)
    return pileAt(input.document, input.cell) > 0 ? movePile(input) : scatter(input, amount.value)
  },

  preview(frame, cell, document) {
    const isBare = frame.level.maze.isOpen(cell.x, cell.y) && pileAt(document, cell) === 0
    if (frame.detail === 'dots' || !isBare) return
    frame.context.globalAlpha = 0.55
    drawGold(frame, amount.value, cell.x, cell.y)
  },
}
