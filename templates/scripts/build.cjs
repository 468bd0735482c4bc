// Bundles the modules into classic scripts, since file:// blocks modules. Run it with `make scripts`.
// With --check it writes nothing, and fails if a committed bundle is stale.
const fs = require("node:fs");
const path = require("node:path");
const esbuild = require("esbuild");

/** Bundles that hold all that they import, by name in templates/theme/assets. */
const WHOLE = {
  core: "shared/global.js",
  embed: "player/embed.js",
  page: "site/page.js",
  search: "site/search.js",
};
/** Bundles that a page loads after core.js, and that take the shared names from it. */
const WIDGETS = {
  viewer: "player/main.js",
  puzzle: "puzzle/puzzle.js",
  check: "self-check/check.js",
  gallery: "gallery/main.js",
  hero: "site/hero.js",
  programs: "site/programs.js",
  teach: "site/teach.js",
};
/** These keep their names but are otherwise shortened. Their spacing would take the viewer past its 150 KB of script. */
const SHORTENED = ["core", "embed", "viewer"];
const OPTIONS = {
  absWorkingDir: __dirname,
  outdir: "../theme/assets",
  bundle: true,
  write: false,
  target: "es2022",
  banner: { js: "// Generated from templates/scripts by `make scripts`. Do not edit." },
  logOverride: { "import-is-undefined": "error", "ignored-bare-import": "error" },
};

/**
 * Stands in for core.js with a module of the same exports, each read from the global.
 * @returns {Promise<import("esbuild").Plugin>}
 */
async function coreFromGlobal() {
  const { metafile } = await esbuild.build({ ...OPTIONS, entryPoints: ["core.js"], format: "esm", metafile: true });
  const [{ exports: names }] = Object.values(metafile.outputs);
  const lines = names.map((name) => `export const ${name} = /* @__PURE__ */ shared("${name}");`);
  const contents = ["const shared = (name) => Tromino[name];", ...lines].join("\n");
  return { name: "core", setup: (build) => build.onLoad({ filter: /scripts[/\\]core\.js$/ }, () => ({ contents })) };
}

async function main() {
  const plugins = [await coreFromGlobal()];
  const builds = await Promise.all(
    Object.entries({ ...WHOLE, ...WIDGETS }).map(([name, entry]) =>
      esbuild.build({
        ...OPTIONS,
        entryPoints: { [name]: entry },
        plugins: name in WIDGETS ? plugins : [],
        ...(SHORTENED.includes(name) && { minifyWhitespace: true, minifySyntax: true, lineLimit: 160 }),
      }),
    ),
  );
  for (const { path: file, text } of builds.flatMap((build) => build.outputFiles)) {
    if (fs.existsSync(file) && fs.readFileSync(file, "utf8") === text) continue;
    if (process.argv.includes("--check")) {
      console.error(`${path.relative(".", file)} is stale; run 'make scripts'`);
      process.exitCode = 1;
    } else {
      fs.writeFileSync(file, text);
    }
  }
}

main().catch((error) => {
  // esbuild has printed its own errors.
  if (!error.errors) console.error(error);
  process.exitCode = 1;
});
