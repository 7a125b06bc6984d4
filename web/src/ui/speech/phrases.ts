// A text is said and captioned in phrases: a caption has two lines, and some voices break off after 15 s.

const LONGEST = 130;
/** Where a text may be cut, best first. "3." may be a German ordinal. */
const BREAKS = [/(\D[.!?…]+["”“»«’]?)\s+/g, /([,;:–—])\s+/g, /(\S)\s+/g];

export function phrases(text: string): string[] {
  return cut(text.replace(/\s+/g, ' ').trim(), 0).filter(Boolean);
}

function cut(text: string, level: number): string[] {
  if (text.length <= LONGEST) return [text];
  if (level === BREAKS.length) return text.match(new RegExp(`.{1,${LONGEST}}`, 'gu'))!;
  const joined = [''];
  for (const part of text.replace(BREAKS[level], '$1\n').split('\n')) {
    const longer = `${joined.at(-1)} ${part}`.trim();
    if (longer.length <= LONGEST) joined[joined.length - 1] = longer;
    else joined.push(part);
  }
  return joined.flatMap((part) => cut(part, level + 1));
}

/** Milliseconds to read a caption, at about the pace of speech. */
export function readingTime(text: string): number {
  return 900 + 55 * text.length;
}
