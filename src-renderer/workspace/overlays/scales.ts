import { blend, HEAT_COLORS } from '#core/art/heat'
import { rememberWith } from '#core/remember'

/** Evenly spaced colors from the least value to the most, for each theme. */
export interface Scale {
  readonly light: readonly string[]
  readonly dark: readonly string[]
}

const inBothThemes = (...colors: string[]): Scale => ({ light: colors, dark: colors })

/** None sets red against green. `cool` and `warm` also read by lightness alone. */
export const SCALES = {
  cool: {
    light: HEAT_COLORS.visits,
    dark: ['#28344a', '#21557c', '#1c85a0', '#3cb9a6', '#aeeab0'],
  },
  warm: {
    light: HEAT_COLORS.deaths,
    dark: ['#332c44', '#8c3480', '#d4506c', '#f8905c', '#fde29a'],
  },
  /** For where the least matters as much as the most. */
  opposed: {
    light: HEAT_COLORS.collected,
    dark: ['#f07a30', '#b4764c', '#626776', '#4a7cb8', '#5aa6ff'],
  },
  /** For labels that have no order. */
  distinct: inBothThemes('#7cc4ee', '#eeb040', '#38b090', '#d890b8', '#3c80c8', '#dc7434'),
} satisfies Record<string, Scale>

export const shadesOf = rememberWith(blend)
