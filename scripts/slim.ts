// Ways in which the build keeps its scripts small. See docs/performance.md.
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { optimize } from "svgo";
import icons from "unplugin-icons/vite";
import type { Plugin, PluginOption } from "vite";

/** Icons are drawn in a box of 512 and shown far smaller, so their decimals, over half their weight, can't be seen. */
export function roundedIcons(): PluginOption {
  const compiler = (svg: string): string => {
    const { data } = optimize(svg, { plugins: [{ name: "convertPathData", params: { floatPrecision: 0 } }] });
    return `export default ${JSON.stringify(data)}`;
  };
  return icons({ compiler: { compiler } });
}

export const slimKonva: Plugin = {
  name: "slim-konva",
  apply: "build",
  enforce: "pre",
  resolveId: {
    filter: { id: /^konva\/lib\/Core\.js$/ },
    handler: () => fileURLToPath(new URL("../src/board/konva-core.ts", import.meta.url)),
  },
};

const BANDS_WORKER = 'new URL("./bands.worker.ts", import.meta.url)';

/** Vite bundles a worker apart, with its own copy of the rules. As part of the page's bundle it shares the page's. */
export const sharedWorker: Plugin = {
  name: "shared-worker",
  apply: "build",
  enforce: "pre",
  transform: {
    filter: { id: /\/src\/.*\.ts$/, code: BANDS_WORKER },
    handler(source, id) {
      const chunk = this.emitFile({ type: "chunk", id: join(dirname(id), "bands.worker.ts") });
      return source.replace(BANDS_WORKER, `import.meta.ROLLUP_FILE_URL_${chunk}`);
    },
  },
};
