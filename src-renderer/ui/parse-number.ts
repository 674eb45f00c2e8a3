/**
 * A number as people type it, or NaN. A comma is a decimal point where fractions are allowed, and
 * otherwise sets thousands apart.
 */
export function parseNumber(text: string, { fractions }: { fractions: boolean }): number {
  let digits = text.normalize('NFKC').trim()
  if (fractions) digits = digits.replace(',', '.')
  else if (/^\d{1,3}([, .]\d{3})+$/.test(digits)) {
    // "1.000" is a thousand to some and one to others.
    if (digits.includes('.')) return NaN
    digits = digits.replace(/\D/g, '')
  }
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : NaN
}
