// What every widget's scripts start from: elements, words, and the browser's storage.

export const data = Tromino.data;
const { phrases } = data;

export * from "./page.js";

export const byId = (id) => document.getElementById(id);
export const make = (name, properties) => Object.assign(document.createElement(name), properties);

// A page adds its own script's phrases with the macro `phrases` of pages/parts.html.
for (const table of document.querySelectorAll("[data-phrases]")) Object.assign(phrases, JSON.parse(table.dataset.phrases));
export const say = (key, fields = {}) => phrases[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);

// A query for an address, without the fields that are null.
export const search = (fields) => `?${new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null))}`;
