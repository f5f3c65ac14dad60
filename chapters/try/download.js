// Fetches a task's rules and weights, as tools/browser_assets.py packed them. They come as small
// scripts, since a page that was opened from a file may load a script but may not fetch.
(function () {
  const AT_ONCE = 3;
  const TYPES = {
    bool: Uint8Array,
    uint8: Uint8Array,
    int8: Int8Array,
    int16: Int16Array,
    int32: Int32Array,
    uint32: Uint32Array,
    float32: Float32Array,
    float64: Float64Array,
  };
  const folder = document.currentScript.src;
  const arrived = new Map(); // kept after a failure, so that the next try asks only for the rest
  const underWay = new Map(); // for each task, its download until that ends
  let attempts = 0;

  Namebook.patience = 30000; // milliseconds without a new part, after which a download has stalled
  Namebook.arrive = (part, base64) => arrived.set(part, base64);

  function fetchPart(part, attempt) {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      const fail = (reason) => reject(new Error(reason));
      const timer = setTimeout(fail, Namebook.patience, "The download has stalled.");
      script.onload = script.onerror = () => {
        clearTimeout(timer);
        script.remove();
        if (arrived.has(part)) resolve();
        else
          fail(
            "The download was cut off, or something else came in its place. Are you online, and signed in to the network?",
          );
      };
      // A new address keeps the browser from reusing a bad answer, or waiting on a stalled one.
      script.src = new URL(`data/${part}.js${attempt ? `?${attempt}` : ""}`, folder);
      document.head.append(script);
    });
  }

  async function fetchParts(parts, onProgress) {
    const waiting = parts.filter((part) => !arrived.has(part)),
      attempt = attempts;
    async function fetchInTurn() {
      while (waiting.length) {
        await fetchPart(waiting.shift(), attempt);
        onProgress(parts.filter((part) => arrived.has(part)).length / parts.length);
      }
    }
    try {
      await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
    } catch (error) {
      waiting.length = 0;
      attempts++;
      throw error;
    }
  }

  function bytesOf(base64) {
    const text = atob(base64),
      bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  }

  async function unpack(parts) {
    const pieces = [];
    try {
      for (const part of parts) {
        pieces.push(bytesOf(arrived.get(part)));
        await Namebook.breathe();
      }
      const stream = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
      return await new Response(stream).arrayBuffer();
    } catch {
      attempts++;
      throw new Error("The download is damaged.");
    } finally {
      parts.forEach((part) => arrived.delete(part));
    }
  }

  // A matrix has its `values` row by row.
  function arrayIn(buffer, { type, shape, start, size }) {
    const values = new TYPES[type](buffer, start, size),
      [rows, columns] = shape;
    if (shape.length === 1) return values;
    return { rows, columns, values, at: (row, column) => values[row * columns + column] };
  }

  async function download(task, onProgress) {
    const { parts, contentsAt } = Namebook.catalogue[task];
    await fetchParts(parts, onProgress);
    const buffer = await unpack(parts);
    const { rules, weights, arrays } = JSON.parse(
      new TextDecoder().decode(buffer.slice(contentsAt)),
    );
    for (const [name, place] of Object.entries(arrays)) weights[name] = arrayIn(buffer, place);
    return { rules, weights };
  }

  // Unpacking uses up the parts, so whoever asks during a download must share it.
  Namebook.download = function (task, onProgress) {
    const forget = () => underWay.delete(task);
    if (!underWay.has(task)) underWay.set(task, download(task, onProgress).finally(forget));
    return underWay.get(task);
  };
})();
