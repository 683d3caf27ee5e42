import react from "@vitejs/plugin-react";
import icons from "unplugin-icons/vite";
import { defineConfig } from "vitest/config";

export default defineConfig({
  base: "./",
  plugins: [react(), icons({ compiler: "raw" })],
  build: { outDir: "dist/app" },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000 },
});
