// The page and locales/*/web.ftl name the same messages. This needs no browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const root = new URL("../../", import.meta.url);
/** @param {string} path */
const read = (path) => readFileSync(new URL(path, root), "utf8");

const scripts = readdirSync(new URL("web", root), { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".js"),
);
const source = scripts.map((name) => read(`web/${name}`)).join("\n");
const named = [...source.matchAll(/"(web-[\w-]+)"/g)].map((match) => match[1]);
const prefixes = [...source.matchAll(/`(web-[\w-]+)\$/g)].map((match) => match[1]);

for (const lang of readdirSync(new URL("locales", root))) {
  const defined = [...read(`locales/${lang}/web.ftl`).matchAll(/^([\w-]+) =/gm)].map((match) => match[1]);

  test(`${lang} has every message that the page names`, () => {
    assert.ok(named.length > 0);
    assert.deepEqual(
      named.filter((id) => !defined.includes(id)),
      [],
    );
  });

  test(`${lang} has no message that the page never uses`, () => {
    assert.deepEqual(
      defined.filter((id) => !named.includes(id) && !prefixes.some((prefix) => id.startsWith(prefix))),
      [],
    );
  });
}
