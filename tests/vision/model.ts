import fs from 'node:fs';
import { loadNetworks } from '../../vision/networks';

const FILES = {
  runtime: 'node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm',
  finder: 'resources/model/finder.onnx',
  reader: 'resources/model/reader.onnx',
  spotter: 'resources/model/spotter.onnx',
};

export const realNetworks = () => loadNetworks((file) => fs.promises.readFile(FILES[file]));
