export const THEMES = ['plain', 'castle', 'cave', 'forest'] as const
export type Theme = (typeof THEMES)[number]
