/** How many of something to try: a few, or many if BLOCKSTEP_THOROUGH is set. */
export const sampleSize = ({ quick, thorough }) =>
  process.env.BLOCKSTEP_THOROUGH ? thorough : quick;
