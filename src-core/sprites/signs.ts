import { box, circle, line, shadow, solid } from './figure'
import { solidMark, type Art } from './sprite'

export const SIGN_ART: Art = {
  sprites: {
    sign: {
      label: 'Sign',
      draw: () => [
        shadow(7),
        solid(box(14, 16, 4, 12.5), '#8a5a30'),
        solid(box(3.5, 4, 25, 15), '#d9a866'),
        line('M8 9.5h16M8 14h11', '#6b4420', 1.5),
      ],
    },
  },
  mark: solidMark('M1 2h30v17H20v12h-8V19H1z'),
  color: '#d9a866',
  height: 5,
}

export const SHOP_ART: Art = {
  sprites: {
    shop: {
      label: 'Shop',
      draw: () => [
        solid(box(4, 10, 24, 19), '#8a5a30'),
        solid('M1.5 12L5 3h22l3.5 9z', '#de4a55'),
        solid(circle(16, 20.5, 4.5), '#f6c73c', 1),
      ],
    },
  },
  mark: solidMark('M16 1l15 13h-4v17H5V14H1z'),
  color: '#17a9b8',
  height: 5,
}
