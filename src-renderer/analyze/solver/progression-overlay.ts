import { doorAt } from '#core/analysis/phrases'
import { NEVER, type Stage } from '#core/analysis/progression'
import { counted, listed, shorten } from '#core/wording'
import { Milestone } from '@lucide/vue'
import { answerOverlay } from '../answers/answer-overlay'
import { judgedHero } from '../answers/judged-hero'
import { CLEAR } from '../../workspace/overlays/overlay'
import { SCALES } from '../../workspace/overlays/scales'
import { drawStageNumber } from '../answers/draw-marks'

const COLORS = SCALES.distinct.light.length

function describeStage({ door, size, keys }: Stage, number: number): string {
  const finds = [...new Set(keys)].map((key) => {
    const count = keys.filter((other) => other === key).length
    return counted(count, `${shorten(key)} key`)
  })
  const holds = listed([counted(size, 'cell'), ...finds])
  return door ? `${number}: ${doorAt(door)} adds ${holds}` : `open at the start: ${holds}`
}

export const PROGRESSION = answerOverlay({
  id: 'progression',
  label: 'Progression',
  icon: Milestone,
  order: 7,
  lack: 'the level has no hero',
  question: (document) =>
    document.level.heroes.length > 0 ? (judgedHero(document) ?? { hero: 0, brought: {} }) : null,
  ask: (jobs, hero) => jobs.progression(hero),
  present: ({ stageOf, stages }) => ({
    scale: SCALES.distinct,
    summary: `${counted(stages[0].size, 'cell')} open at the start; ${
      stages.length > 1
        ? `${counted(stages.length - 1, 'door')} numbered in order`
        : 'no door adds any'
    }`,
    // The start keeps a color to itself.
    shadeAt(cell) {
      const stage = stageOf[cell]
      return stage === NEVER ? CLEAR : stage && (1 + ((stage - 1) % (COLORS - 1))) / (COLORS - 1)
    },
    describe: (cell) =>
      stageOf[cell] === NEVER
        ? 'never reached'
        : describeStage(stages[stageOf[cell]], stageOf[cell]),
    annotate(frame) {
      stages.forEach(({ door }, number) => door && drawStageNumber(frame, door, number))
    },
  }),
})
