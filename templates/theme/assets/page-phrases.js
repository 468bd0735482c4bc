// Adds the phrases that a page gives its own script, with the macro `phrases` of pages/parts.html.
for (const table of document.querySelectorAll("script.phrases")) Object.assign(Tromino.data.phrases, JSON.parse(table.textContent));
