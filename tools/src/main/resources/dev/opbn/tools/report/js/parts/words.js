// Numbers and lists in words, the same in every locale. A missing number is a dash.

const format = (specifier) => (value) => (value == null ? "–" : d3.format(specifier)(value));

export const whole = format(",d");
export const percent = format(".1%");
export const roughPercent = format(".0%");
export const decimal = format(".2f");
export const short = format(",.3~r");

export const plural = (count, noun) => (count === 1 ? noun : `${noun}s`);
export const counted = (count, noun) => `${whole(count)} ${plural(count, noun)}`;
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);
export const quoted = (text) => `“${text}”`;
