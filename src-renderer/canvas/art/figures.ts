/** One shape of a figure, on a 32 × 32 grid. A color of `tint` takes the figure's own. */
export interface Shape {
  readonly path: string
  readonly fill?: string
  readonly stroke?: string
  readonly width?: number
}

export const FIGURE_SIDE = 32

const OUTLINE = '#1b1f2a'
const circle = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`

const shadow: Shape = { path: 'M6 28a10 2.6 0 1 0 20 0a10 2.6 0 1 0-20 0z', fill: '#00000033' }

const coin = (x: number, y: number, radius: number): Shape[] => [
  { path: circle(x, y, radius), fill: '#f6c73c', stroke: '#9a6a0c', width: 1.1 },
  { path: circle(x, y, radius * 0.56), stroke: '#cf9516', width: 1 },
]

export const FIGURES = {
  hero: [
    shadow,
    { path: 'M7.5 28c0-7 3-11 8.5-11s8.5 4 8.5 11z', fill: 'tint', stroke: OUTLINE },
    { path: 'M15 6c0-4 5-5.5 8-2.5-2 .3-3 1.5-3.5 4z', fill: 'tint', stroke: OUTLINE },
    { path: 'M9 12a7 7 0 0 1 14 0v5l-7 3-7-3z', fill: '#e6eaf2', stroke: OUTLINE },
    { path: 'M12 12.5h8M16 12.5v4', stroke: OUTLINE, width: 2.2 },
  ],
  monster: [
    shadow,
    {
      path: 'M8 13C4 10 4 6 5.5 3 7 6 9 7.5 12.5 8zM24 13c4-3 4-7 2.5-10C25 6 23 7.5 19.5 8z',
      fill: '#f3e7cf',
      stroke: OUTLINE,
    },
    {
      path: 'M5.5 17a10.5 10.5 0 0 1 21 0v11l-3.5-2.5L19.5 28 16 25.5 12.5 28 9 25.5 5.5 28z',
      fill: 'tint',
      stroke: OUTLINE,
    },
    {
      path: 'M9 13l5.5 2.2c-.5 3.5-6 3-5.5-2.2zM23 13l-5.5 2.2c.5 3.5 6 3 5.5-2.2z',
      fill: '#fff6d8',
    },
    { path: 'M11.5 20.5h9l-1.5 3-1.5-2h-3l-1.5 2z', fill: '#fff6d8' },
  ],
  exit: [
    { path: 'M4 29.5V14.5a12 12 0 0 1 24 0v15z', fill: 'tint', stroke: OUTLINE },
    { path: 'M8 29V15a8 8 0 0 1 16 0v14z', fill: '#123629' },
    { path: 'M9 25.5h14V28H9zM11 21.5h10V24H11zM13 17.5h6V20h-6z', fill: '#c7f5df' },
  ],
  coin: coin(16, 16, 5.5),
  coins: [...coin(19.5, 14, 5.5), ...coin(13, 18, 5.5)],
  hoard: [...coin(16, 11.5, 5.5), ...coin(21, 19, 5.5), ...coin(11, 19, 5.5)],
  cornerCoin: coin(26, 6, 4.5),
  grave: [
    shadow,
    { path: 'M9 28V13a7 7 0 0 1 14 0v15z', fill: '#b9bfcc', stroke: OUTLINE },
    { path: 'M16 11v11M12.5 15h7', stroke: 'tint', width: 2.6 },
  ],
} satisfies Record<string, Shape[]>

export type FigureName = keyof typeof FIGURES

const mark = (path: string): Shape[] => [{ path, fill: 'tint', stroke: OUTLINE, width: 2.5 }]

/** For small cells: shapes that differ in a few pixels, so that color is not the only sign. */
export const MARKS: Partial<Record<FigureName, Shape[]>> = {
  hero: mark(circle(16, 16, 14)),
  monster: mark('M16 1l15.5 29H.5z'),
  exit: mark('M1 1h30v30h-9V13H10v18H1z'),
  grave: [{ path: 'M5 5l22 22M27 5L5 27', stroke: 'tint', width: 6 }],
}

export const DEFAULT_STROKE = 1.3
