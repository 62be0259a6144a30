/** @typedef {import("../engine/index.js").Point} Point */

/**
 * The perspective that takes the unit square to four corners.
 * @typedef {object} Perspective
 * @property {(point: Point) => Point} toFrame
 * @property {(point: Point) => Point} toSquare
 */

/**
 * @param {Point[]} corners where (0, 0), (1, 0), (1, 1) and (0, 1) go
 * @returns {Perspective}
 */
export function perspective(corners) {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = /** @type {[Point, Point, Point, Point]} */ (corners);
  // How far the corners are from a parallelogram gives the foreshortening along each side.
  const [excessX, excessY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const shrinkU = (excessX * (y3 - y2) - excessY * (x3 - x2)) / area;
  const shrinkV = (excessY * (x1 - x2) - excessX * (y1 - y2)) / area;
  const [xPerU, yPerU] = [x1 - x0 + shrinkU * x1, y1 - y0 + shrinkU * y1];
  const [xPerV, yPerV] = [x3 - x0 + shrinkV * x3, y3 - y0 + shrinkV * y3];
  return {
    toFrame([u, v]) {
      const depth = shrinkU * u + shrinkV * v + 1;
      return [(xPerU * u + xPerV * v + x0) / depth, (yPerU * u + yPerV * v + y0) / depth];
    },
    toSquare([x, y]) {
      const [xu, xv] = [xPerU - shrinkU * x, xPerV - shrinkV * x];
      const [yu, yv] = [yPerU - shrinkU * y, yPerV - shrinkV * y];
      const determinant = xu * yv - xv * yu;
      return [((x - x0) * yv - (y - y0) * xv) / determinant, ((y - y0) * xu - (x - x0) * yu) / determinant];
    },
  };
}

/** @param {Point[]} points @returns {Point} */
export function centre(points) {
  const mean = (/** @type {0 | 1} */ axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/**
 * An outline does not say which corner is the puzzle's top left, so start it where an earlier one started.
 * @param {Point[]} corners
 * @param {Point[]} earlier
 */
export function alignedWith(corners, earlier) {
  /** @param {Point[]} points the direction from their centre to the first */
  const bearing = (points) => {
    const [[x, y] = [0, 0], [centreX, centreY]] = [points[0], centre(points)];
    return Math.atan2(y - centreY, x - centreX);
  };
  const turns = corners.map((_, start) => [...corners.slice(start), ...corners.slice(0, start)]);
  /** @param {Point[]} turn */
  const likeness = (turn) => Math.cos(bearing(turn) - bearing(earlier));
  return turns.reduce((best, turn) => (likeness(turn) > likeness(best) ? turn : best));
}
