// node pyodide.cjs PYODIDE_FOLDER PYXAPP SHELF_JS: prints the report of inside_pyodide.py.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");

const [folder, app, shelf] = process.argv.slice(2);

// As a browser's, but with little room.
globalThis.localStorage = Object.create({
  getItem: (key) => localStorage[key] ?? null,
  setItem(key, text) {
    if (text.length > 1000) throw new DOMException("full", "QuotaExceededError");
    localStorage[key] = text;
  },
});
globalThis.shelf = new Function(`${readFileSync(shelf, "utf8")}; return new Shelf();`)();

require(folder).loadPyodide().then((pyodide) => {
  pyodide.unpackArchive(new Uint8Array(readFileSync(app)), "zip", { extractDir: "/app" });
  pyodide.FS.writeFile("probe.py", readFileSync(join(__dirname, "probe.py")));
  pyodide.runPython("import sys; sys.path.insert(0, '/app/schnap31')");
  const report = pyodide.runPython(readFileSync(join(__dirname, "inside_pyodide.py"), "utf8"));
  console.log(JSON.stringify({ version: pyodide.version, ...JSON.parse(report) }));
}).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
