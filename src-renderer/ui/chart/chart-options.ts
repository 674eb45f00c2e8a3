import uPlot from 'uplot'

export interface ChartSeries {
  label: string
  /** A `#rrggbb` color, or the name of one in the theme, such as `--gold`. */
  color: string
  /** A line by default. A `band` fills from its values down to those of the next series. */
  shape?: 'line' | 'steps' | 'band'
  dashed?: boolean
  /** Marks each value, where there is room. */
  dots?: boolean
  /** The left one by default. */
  axis?: 'left' | 'right'
  /** Leaves it out of the legend. */
  unlisted?: boolean
}

export interface ChartAxis {
  /** The bounds that are not given follow the data. Upright axes start at 0. */
  min?: number
  max?: number
  /** Whether ticks may fall between whole numbers. */
  fractions?: boolean
  format?: (value: number) => string
}

export interface ChartLook {
  series: readonly ChartSeries[]
  x?: ChartAxis
  left?: ChartAxis
  right?: ChartAxis
}

const FONT = '10.5px "Inter Variable", sans-serif'
const WHOLE_STEPS = Array.from({ length: 15 }, (_, power) =>
  [1, 2, 5].map((digit) => digit * 10 ** power),
).flat()
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 })

export const cssColor = (color: string): string =>
  color.startsWith('--') ? `var(${color})` : color

const resolve = (color: string): string =>
  color.startsWith('--') ? getComputedStyle(document.body).getPropertyValue(color).trim() : color

/** Goes after a `#rrggbb`. The canvas of older Chromium knows no `color-mix`. */
const BAND_ALPHA = '40'

function axisOptions(axis: ChartAxis = {}, options: uPlot.Axis): uPlot.Axis {
  return {
    font: FONT,
    stroke: resolve('--text-muted'),
    gap: 4,
    ticks: { show: false },
    grid: { show: false },
    ...(!axis.fractions && { incrs: WHOLE_STEPS }),
    values: (_, ticks) => ticks.map((tick) => (axis.format ?? compact.format)(tick)),
    ...options,
  }
}

const uprightScale = (axis: () => ChartAxis | undefined): uPlot.Scale => ({
  range(_plot, _least, most) {
    const { min = 0, max } = axis() ?? {}
    return [min, max ?? Math.max(min + 1, (most ?? 0) * 1.05)]
  },
})

function seriesOptions(series: ChartSeries, isBandEdge: boolean): uPlot.Series {
  const { shape = 'line', axis = 'left' } = series
  return {
    scale: axis,
    stroke: resolve(series.color),
    width: isBandEdge ? 0 : 1.5,
    dash: series.dashed ? [4 * devicePixelRatio, 3 * devicePixelRatio] : undefined,
    points: series.dots ? { size: 5, fill: resolve(series.color) } : { show: false },
    ...(shape === 'steps' && { paths: uPlot.paths.stepped!({ align: 1 }) }),
  }
}

/** In the colors of the present theme: make them again when it changes. */
export function chartOptions(look: () => ChartLook): Omit<uPlot.Options, 'width' | 'height'> {
  const { series, x, left, right } = look()
  const hasRight = series.some(({ axis }) => axis === 'right')
  const isBand = (index: number) => series[index]?.shape === 'band'

  const rangeOfX: uPlot.Range.Function = ({ data: [xs] }) => {
    const [first = 0, second = first + 1] = xs
    const last = Math.max(xs[xs.length - 1] ?? 0, second)
    return [look().x?.min ?? first, look().x?.max ?? last]
  }

  return {
    padding: [7, hasRight ? 0 : 14, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
    scales: {
      x: { time: false, range: rangeOfX },
      left: uprightScale(() => look().left),
      right: uprightScale(() => look().right),
    },
    axes: [
      axisOptions(x, { size: 18, space: 48 }),
      axisOptions(left, {
        scale: 'left',
        size: 38,
        space: 20,
        grid: { stroke: resolve('--border'), width: 1 },
      }),
      axisOptions(right, { scale: 'right', side: 1, size: 38, space: 20, show: hasRight }),
    ],
    series: [{}, ...series.map((one, at) => seriesOptions(one, isBand(at) || isBand(at - 1)))],
    bands: series.flatMap(({ color }, at): uPlot.Band[] =>
      isBand(at) ? [{ series: [at + 1, at + 2], fill: resolve(color) + BAND_ALPHA }] : [],
    ),
  }
}
