/** The full address of something that the server holds, under whatever base path it has. */
export function address(path: string): string {
  return new URL(path, document.baseURI).href;
}
