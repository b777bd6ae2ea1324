/** RelAttn smooths with a Gaussian of deviation 1 over this many tokens each way, and counts zero beyond the ends. */
export const SMOOTHING_REACH = 10;
export const SMOOTHING = Array.from(
  { length: 2 * SMOOTHING_REACH + 1 },
  (_, tap) => Math.exp(-((tap - SMOOTHING_REACH) ** 2) / 2) / Math.sqrt(2 * Math.PI),
);
