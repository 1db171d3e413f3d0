const MARGIN = { top: 10, right: 18, bottom: 36, left: 48 };

/**
 * A plot with linear axes, drawn again whenever its host's width changes, so that its text keeps its size.
 * An axis is {domain, format, title, ticks}; `draw` gets the SVG selection and the two scales.
 */
export function chart(host, { description, height = 190, x: xAxis, y: yAxis }, draw) {
  const svg = d3.select(host).append("svg").attr("class", "chart").attr("height", height);
  svg.attr("role", "img").attr("aria-label", description);

  new ResizeObserver(([{ contentRect: { width } }]) => {
    const [left, right] = [MARGIN.left + (yAxis.title ? 6 : 0), width - MARGIN.right];
    const [top, bottom] = [MARGIN.top, height - MARGIN.bottom];
    const x = d3.scaleLinear(xAxis.domain, [left, right]);
    const y = d3.scaleLinear(yAxis.domain, [bottom, top]).nice(4);
    const title = (text, transform) => svg.append("text").attr("text-anchor", "middle").attr("transform", transform).text(text);

    svg.selectChildren().remove();
    svg.append("g").attr("transform", `translate(0,${bottom})`)
      .call(d3.axisBottom(x).ticks(xAxis.ticks ?? 4, xAxis.format).tickSize(0).tickPadding(8));
    svg.append("g").attr("transform", `translate(${left},0)`)
      .call(d3.axisLeft(y).ticks(4, yAxis.format).tickSize(left - right).tickPadding(6));
    title(xAxis.title, `translate(${(left + right) / 2},${height - 3})`);
    title(yAxis.title, `translate(10,${(top + bottom) / 2}) rotate(-90)`);
    draw(svg, x, y);
  }).observe(host);
}

export const line = (svg, kind, points) => svg.append("path").attr("class", kind).attr("d", d3.line()(points));
