import react from "@vitejs/plugin-react";
import { defaultExclude, defineConfig, type ViteUserConfig } from "vitest/config";
import manifest from "./package.json" with { type: "json" };
import { oneFile } from "./scripts/one-file.ts";
import { roundedIcons, sharedWorker, slimKonva } from "./scripts/slim.ts";

/** These never reach the store or a screen, so they can share loaded modules, which is quicker. */
const PURE = ["tests/{base,cases}/**/*.test.ts", "tests/*/{rules,missions,files}/**/*.test.ts"];

/** Left alone, the bundler cuts the way to a first move into some sixty scripts, which load and compress badly. */
const CHUNKS = [
  // The bands worker loads this one too, so it must hold nothing that needs a page.
  { name: "survey", test: /src[\\/]might[\\/]store[\\/]survey\.ts/, priority: 2 },
  { name: "app", tags: ["$initial" as const], test: (id: string) => !id.endsWith(".worker.ts"), priority: 1 },
  { name: "might", test: /src[\\/]might[\\/](records|ui[\\/](home|game[\\/]MightGame))/ },
];

/** The oldest browsers that work, as index.html and the README give them. */
const target = ["chrome117", "edge117", "firefox121", "safari16.4", "ios16.4"];

const plugins = [react(), roundedIcons(), slimKonva];

const app: ViteUserConfig = {
  base: "./",
  plugins: [plugins, sharedWorker],
  // The app is served from the player's own machine, where one large file costs nothing.
  // A browser that cannot preload modules still loads them, so it needs no polyfill.
  build: {
    target,
    outDir: "dist/app",
    chunkSizeWarningLimit: 1500,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },

  // Vitest would leave one core idle, which is half of a small machine.
  test: {
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "pure", include: PURE, isolate: false } },
      {
        extends: true,
        test: { name: "isolated", include: ["tests/**/*.test.ts"], exclude: [...defaultExclude, ...PURE] },
      },
    ],
  },
};

const file: ViteUserConfig = {
  publicDir: false,
  plugins: [plugins, oneFile()],
  build: { target, outDir: "dist/file", modulePreload: false },
};

const cli: ViteUserConfig = {
  publicDir: false,
  // An installed package has only its `dependencies`, so everything else goes into the bundle.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: { input: ["src/cli/main.ts", "src/cli/sim-worker.ts"] },
  },
};

// The mode "site" is the app that counts on what scripts/build.js adds: a service worker and the single file.
export default defineConfig(({ mode }) => ({ cli, file })[mode] ?? app);
