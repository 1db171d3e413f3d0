const table = JSON.parse(document.documentElement.dataset.words);

/** An entry of the study's table of words, with its blanks filled in. */
export const say = (key, values = {}) => table[key].replace(/\{(\w+)}/g, (blank, name) => values[name] ?? blank);
