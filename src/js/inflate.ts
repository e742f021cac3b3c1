/** From deflated bytes in base64. */
export function inflated(base64: string): Response {
  const text = atob(base64);
  const packed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")));
}
