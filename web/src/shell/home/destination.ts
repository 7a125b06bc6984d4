const GROUP_CODE_LENGTH = 10;

/**
 * The page that a typed code or a pasted link means. A link's own address is ignored: the server may have
 * moved since, and an installed app on an iPhone has no other way to open one.
 */
export function destination(typed: string): string | undefined {
  const linked = typed.trim().match(/\/([gt]\/\w+(?:\/(?:screen|replay))?)\/?(#\S*)?$/);
  if (linked) return linked[1] + (linked[2] ?? '');
  const code = typed.replace(/[^a-z0-9]/gi, '').toUpperCase();
  return code ? `${code.length === GROUP_CODE_LENGTH ? 'g' : 't'}/${code}` : undefined;
}
