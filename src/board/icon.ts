/** The path data of an SVG icon, with all its paths joined into one. */
export function iconPath(rawSvg: string): string {
  const paths = [...rawSvg.matchAll(/<path\b[^>]*?\sd=["']([^"']*)["']/g)].map((match) => match[1] ?? "");
  // An opening relative move counts from the origin, not from the end of the path before.
  return paths.map((path, index) => (index > 0 && path.startsWith("m") ? `M0 0${path}` : path)).join("");
}
