let loaded = new Map<string, HTMLImageElement>();

/** Call before drawing tokens that have photos. One that won't decode is left out, and its icon shows. */
export async function loadPhotos(urls: readonly string[]): Promise<void> {
  const photos = new Map<string, HTMLImageElement>();
  await Promise.allSettled(
    [...new Set(urls)].map(async (url) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      photos.set(url, image);
    }),
  );
  loaded = photos;
}

export function photoAt(url: string | undefined): HTMLImageElement | undefined {
  return url === undefined ? undefined : loaded.get(url);
}
