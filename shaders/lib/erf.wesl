// Abramowitz and Stegun, formula 7.1.26: within 1.5e-7.
fn erf(value: vec4f) -> vec4f {
  let t = 1 / (1 + 0.3275911 * abs(value));
  let series = t * (0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429))));
  return sign(value) * (1 - series * exp(-value * value));
}
