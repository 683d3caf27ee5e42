import { useEffect, useState } from "react";
import { loadPhotos } from "../../../board/pieces/photos";
import { loadIcons, type Pictured } from "./icons";

/** True once the icons and photos that these need have loaded, or have failed to. */
export function usePictures(pictured: readonly (Pictured & { readonly photo?: string })[]): boolean {
  const [loaded, setLoaded] = useState<unknown>(null);
  useEffect(() => {
    const photos = pictured.flatMap(({ photo }) => photo ?? []);
    void Promise.allSettled([loadIcons(pictured), loadPhotos(photos)]).then(() => setLoaded(pictured));
  }, [pictured]);
  return loaded === pictured;
}
