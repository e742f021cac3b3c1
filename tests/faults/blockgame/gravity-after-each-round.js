// After each round every column settles to the floor, although pieces never move.
const PROFILES = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [2, 0], [0, 2]];

function solution(board) {
  const size = board.length;
  const cols = board.map((_, x) => board.map((row) => row[x]));
  let answer = 0;
  while (true) {
    const before = answer;
    for (const profile of PROFILES) {
      for (let x = 0; x + profile.length <= size; x++) {
        const lane = x + profile.indexOf(0);
        const base = cols[lane].findIndex((v) => v > 0);
        if (base < 0) continue;
        const id = cols[lane][base];
        const whole = profile.every((up, k) =>
          up === 0
            ? cols[x + k].findIndex((v) => v > 0) === base && cols[x + k][base] === id
            : base >= up && cols[x + k].slice(base - up, base + 1).every((v) => v === id)
        );
        if (!whole) continue;
        profile.forEach((up, k) => cols[x + k].fill(0, base - up, base + 1));
        answer++;
      }
    }
    if (answer === before) return answer;
    for (let x = 0; x < size; x++) { // fault
      const solid = cols[x].filter((v) => v > 0); // fault
      cols[x] = new Array(size - solid.length).fill(0).concat(solid); // fault
    } // fault
  }
}
