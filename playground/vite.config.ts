import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  resolve: { dedupe: ["three", "three-mesh-bvh"] },
  // The page's policy allows no script or module in a data: address, so nothing is inlined.
  build: { target: "es2022", assetsInlineLimit: 0, chunkSizeWarningLimit: 1000, reportCompressedSize: false },
  preview: { host: "127.0.0.1" },
});
