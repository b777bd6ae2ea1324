// The units in which office formats give a picture's size.

export const EMUS_A_PIXEL = 9525;
export const PIXELS_A_UNIT: Record<string, number> = { pt: 4 / 3, in: 96, cm: 37.8, mm: 3.78, px: 1 };
