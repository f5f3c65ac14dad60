// Loads a task's rules and its weights. They come as a script, which also works from file://.
var Namebook = (function () {
  const folder = document.currentScript.src;
  const loading = {};
  const arrived = {};
  const TYPES = {
    i1: Int8Array, b1: Uint8Array, u1: Uint8Array, i2: Int16Array, i4: Int32Array, u4: Uint32Array,
    i8: BigInt64Array, f4: Float32Array, f8: Float64Array,
  };

  function readArray(buffer) {
    const start = 10 + new DataView(buffer).getUint16(8, true);
    const header = new TextDecoder().decode(buffer.slice(10, start));
    const [, type, order, sizes] = header.match(/'descr': '.(\w+)'.*'fortran_order': (\w+).*\((.*)\)/);
    const shape = (sizes.match(/\d+/g) || []).map(Number);
    if (type[0] === "U") {
      const points = new Uint32Array(buffer, start), width = Number(type.slice(1));
      const word = (_, at) => String.fromCodePoint(...points.subarray(at * width, (at + 1) * width));
      return Array.from({ length: shape[0] }, word).map((text) => text.replace(/\0+$/, ""));
    }
    const stored = new TYPES[type](buffer, start);
    const values = type === "i8" ? Float64Array.from(stored, Number) : stored;
    if (shape.length < 2) return shape.length ? values : values[0];
    const [down, across] = order === "True" ? [1, shape[0]] : [shape[1], 1];
    return { rows: shape[0], columns: shape[1], at: (row, column) => values[row * down + column * across] };
  }

  // An .npz is a zip file of arrays, with its directory at the end.
  async function readWeights(base64) {
    const file = await (await fetch(`data:application/zip;base64,${base64}`)).arrayBuffer();
    const view = new DataView(file), weights = {};
    const short = (at) => view.getUint16(at, true), long = (at) => view.getUint32(at, true);
    let entry = long(file.byteLength - 6);
    for (let left = short(file.byteLength - 12); left > 0; left--) {
      const name = new TextDecoder().decode(file.slice(entry + 46, entry + 46 + short(entry + 28)));
      const local = long(entry + 42), start = local + 30 + short(local + 26) + short(local + 28);
      const packed = new Response(file.slice(start, start + long(entry + 20))).body;
      const unpacked = new Response(packed.pipeThrough(new DecompressionStream("deflate-raw")));
      weights[name.replace(".npy", "")] = readArray(await unpacked.arrayBuffer());
      entry += 46 + short(entry + 28) + short(entry + 30) + short(entry + 32);
    }
    return weights;
  }

  function fetchTask(task) {
    return (loading[task] ??= new Promise((resolve, reject) => {
      const script = document.createElement("script");
      arrived[task] = resolve;
      script.src = new URL(`data/${task}.js`, folder);
      script.onload = () => script.remove();
      script.onerror = () => {
        delete loading[task];
        reject(new Error(`${task} could not be loaded`));
      };
      document.head.append(script);
    }).then(async ({ rules, weights }) => ({ rules, weights: await readWeights(weights) })));
  }

  // The weights of a model that is kept inside another's, under a prefix.
  function within(weights, prefix) {
    const own = Object.entries(weights).filter(([name]) => name.startsWith(prefix));
    return Object.fromEntries(own.map(([name, part]) => [name.slice(prefix.length), part]));
  }

  return { fetchTask, within, arrive: (task, data) => arrived[task](data), readers: {} };
})();
