// Packs a folder of sprites with @assetpack/core, as the peer of the atlas benchmark: one resolution,
// WebP at quality 80 and no PNG. Usage: node assetpack.mjs ENTRY OUTPUT
import { AssetPack } from '@assetpack/core';
import { compress } from '@assetpack/core/image';
import { texturePacker, texturePackerCompress } from '@assetpack/core/texture-packer';

const [entry, output] = process.argv.slice(2);
const formats = { png: false, jpg: false, webp: { quality: 80 } };
await new AssetPack({
  entry,
  output,
  cache: true,
  logLevel: 'error',
  pipes: [
    texturePacker({ resolutionOptions: { resolutions: { default: 1 }, maximumTextureSize: 2048 } }),
    compress(formats),
    texturePackerCompress(formats),
  ],
}).run();
