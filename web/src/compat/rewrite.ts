// Rewrites the build's minified CSS for a browser that lacks parts of it. styles.ts applies the result.

export interface Board {
  width: number;
  height: number;
  /** Pixels in a rem. */
  rem: number;
}

/** Elements that match `subject` and `:has(relative)` must be given the attribute. */
export interface Has {
  attribute: string;
  subject: string;
  relative: string;
}

const TRANSFORMS = ['translate', 'rotate', 'scale'];

/** Custom properties are inherited, and transforms must not be. */
export const RESET = '*,::before,::after{--translate:translate(0);--rotate:rotate(0);--scale:scale(1)}';

/** Splits where no bracket is open. */
function split(text: string, separator: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    depth += Number(character === '(') - Number(character === ')');
    if (character === separator && !depth) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** Replaces each call of `name(…)`. `change` is also given the text before and after it. */
function calls(css: string, name: string, change: (inner: string, before: string, after: string) => string) {
  for (let start; (start = css.lastIndexOf(`${name}(`)) >= 0;) {
    let end = start + name.length + 1;
    for (let depth = 1; depth && end < css.length; end++)
      depth += Number(css[end] === '(') - Number(css[end] === ')');
    const [before, after] = [css.slice(0, start), css.slice(end)];
    css = before + change(css.slice(start + name.length + 1, end - 1), before, after) + after;
  }
  return css;
}

export function mixedColours(css: string): string {
  return calls(css, 'color-mix', (inner, before, after) => {
    const [, first, second] = split(inner, ',');
    const [colour, share = '50%'] = split(first.replace(/\)(?=[\w.])/g, ') '), ' ');
    // A small part of a very long gradient is one mixed colour.
    if (before.endsWith('background:') && /^[;}]/.test(after))
      return `linear-gradient(${colour} calc((${share} - 100%)*1000),${second} calc(${share}*1000))`;
    return parseFloat(share) >= 50 || /^(transparent|#0000)$/.test(second) ? colour : second;
  });
}

export function viewportUnits(css: string): string {
  return css.replace(/(\d)[dsl](v[wh])\b/g, '$1$2');
}

export function asFunction(property: string, value: string): string {
  return value === 'none' ? 'scale(1)' : `${property}(${split(value, ' ').join(',')})`;
}

/** `translate`, `rotate` and `scale` become one `transform`, to which several rules may contribute. */
export function transforms(css: string): string {
  return css.replace(/([^{}]*)\{([^{}]*)\}/g, (_, selector: string, block: string) => {
    const own: Record<string, string> = {};
    const kept = split(block, ';').map((declaration) => {
      const [, property, value] = declaration.match(/^([\w-]+):(.*)$/s) ?? [];
      if (property?.startsWith('transition'))
        return declaration.replace(/\b(translate|rotate|scale)\b/g, 'transform');
      if (!TRANSFORMS.includes(property)) return declaration;
      own[property] = asFunction(property, value);
      // A custom property would jump halfway through an animation.
      return /^(from|to|[\d.]+%)(,|$)/.test(selector) ? '' : `--${property}:${own[property]}`;
    });
    if (Object.keys(own).length)
      kept.push(`transform:${TRANSFORMS.map((name) => own[name] ?? `var(--${name})`).join(' ')}`);
    return `${selector}{${kept.filter(Boolean).join(';')}}`;
  });
}

/** Also gives the selectors of containers, which must be given their size as `--cqw` and `--cqh`. */
export function containers(css: string): { css: string; inline: string[]; sized: string[] } {
  const [inline, sized]: string[][] = [[], []];
  css = css
    .replace(/([^{}]*)\{([^{}]*?)container(?:-type)?:([^;}]*)/g, (_, selector, before, value) => {
      const onlyWidth = value.includes('inline-size');
      (onlyWidth ? inline : sized).push(selector);
      return `${selector}{${before}contain:layout style${onlyWidth ? '' : ' size'}`;
    })
    .replace(/(-?[\d.]+)cq([wh])\b/g, 'calc($1*var(--cq$2,1v$2))');
  return { css, inline, sized };
}

/** Turns each query of the container named `board` on or off. */
export function boardQueries(css: string, board: Board | null): string {
  const holds = (test: string) => {
    const [, bound, side, sign, amount, unit] =
      test.match(/(?:(min|max)-)?(width|height)\s*(:|[<>]=?)\s*([\d.]+)(rem|px)/) ?? [];
    if (!board || !side) return false;
    const excess = board[side as 'width' | 'height'] - Number(amount) * (unit === 'rem' ? board.rem : 1);
    if (!excess) return sign !== '<' && sign !== '>';
    return excess > 0 === (bound === 'min' || sign.startsWith('>'));
  };
  return css.replace(/@container board([^{]*)/g, (_, query: string) => {
    const on = query.split(/\bor\b/).some((choice) => {
      return choice.split(/\band\b/).every((test) => holds(test) !== /\bnot\b/.test(test));
    });
    return board && on ? '@media all' : '@media not all';
  });
}

export function hasSelectors(css: string, prefix: string): { css: string; tests: Has[] } {
  const tests: Has[] = [];
  css = calls(css, ':has', (relative, before) => {
    const attribute = `data-has-${prefix}-${tests.length}`;
    const compound = before.slice(-200).replace(/(:where\([^()]*\)|:not\()+$/, '');
    tests.push({ attribute, subject: compound.match(/(\.[\w-]+)+$/)?.[0] ?? '*', relative });
    return `[${attribute}]`;
  });
  return { css, tests };
}
