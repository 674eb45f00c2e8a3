import type { Estimate } from '#core/simulation/batch/estimates'
import type { Hazard } from '#core/simulation/batch/harm'

/** How a kind of figure is written. */
export interface Unit {
  value(amount: number): string
  /** The amount that `value` shows. */
  rounded(amount: number): number
  /** The size of a margin or a change, without the unit. */
  difference(amount: number): string
}

const tenths = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 })
const whole = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 })
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 })

export const twoDigits = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 2 }).format

export const signed = (amount: number, format: (size: number) => string = String): string =>
  `${amount < 0 ? '−' : '+'}${format(Math.abs(amount))}`

export const hazardName = ({ kind, name }: Hazard): string =>
  name === `a ${kind}` ? { monster: 'Monster', trap: 'Trap' }[kind] : name

/** 0% and 100% are kept for never and always. */
export function formatShare(share: number): string {
  const percent = Math.round(100 * share)
  if (percent === 0 && share > 0) return '<1%'
  return percent === 100 && share < 1 ? '>99%' : `${percent}%`
}

export const formatAmount = (amount: number): string =>
  (amount < 100 ? tenths : amount < 10_000 ? whole : compact).format(amount)

export const SHARE_AXIS = { max: 1, fractions: true, format: formatShare }
export const AMOUNT_AXIS = { format: formatAmount }

export const SHARE: Unit = {
  value: formatShare,
  rounded: (share) => (share < 0.005 || share >= 0.995 ? share : Math.round(100 * share) / 100),
  difference: (share) => tenths.format(share < 0.0095 ? 100 * share : Math.round(100 * share)),
}
export const AMOUNT: Unit = {
  value: formatAmount,
  rounded: (amount) =>
    Number(amount < 10_000 ? formatAmount(amount).replace(',', '') : amount.toPrecision(3)),
  difference: formatAmount,
}

/** A tower's health runs to six figures, and moves by little from floor to floor. */
export const HEALTH: Unit = {
  ...AMOUNT,
  value: (health) => (health < 100 ? tenths : whole).format(health),
  rounded: (health) => (health < 100 ? AMOUNT.rounded(health) : Math.round(health)),
}

/** Such as "▼ 12": the difference of the two figures as they are shown. Empty if there is none. */
export function formatChange(before: number, after: number, unit: Unit): string {
  const size = unit.difference(Math.abs(unit.rounded(after) - unit.rounded(before)))
  return size === '0' ? '' : `${after > before ? '▲' : '▼'} ${size}`
}

/** The longer side of the interval, as Wilson's is lopsided near 0 and 1. Only certainty is ±0. */
export function formatMargin({ mean, low, high }: Estimate, unit: Unit): string {
  const margin = Math.max(high - mean, mean - low)
  const text = unit.difference(margin)
  return text === '0' && margin > 0 ? '±0.1' : `±${text}`
}

/** Of a share. */
export function describeChange({ mean, low, high }: Estimate): string {
  const points = (share: number) => signed(100 * share, (size) => size.toFixed(1))
  return `The change is ${points(mean)} points (95% interval: ${points(low)} to ${points(high)}).`
}

export function describeInterval({ low, high }: Estimate, unit: Unit): string {
  const exact = (bound: number) =>
    unit === SHARE ? `${(100 * bound).toFixed(1)}%` : tenths.format(bound)
  return `95% interval: ${exact(low)} to ${exact(high)}`
}
