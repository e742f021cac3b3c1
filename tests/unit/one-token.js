// Right solutions with one token changed.

const SWAPS =
  "0:1 1:0 1:2 2:1 +:- -:+ <:<= <=:< >:>= >=:> ==:!= !=:== ===:!== !==:=== and:or or:and &&:|| r:c c:r m:n n:m x:y y:x True:False False:True true:false min:max max:min +=:= all:any every:some"
    .split(" ")
    .map((swap) => swap.split(":"));

export function mutantsOf(code) {
  const tokens = [...code.matchAll(/^(?:#|\/\/).*|"[^"]*"|\w+|[<>=!+\-&|]+/gm)];
  return tokens.flatMap(({ 0: token, index }) =>
    SWAPS.filter(([from]) => from === token).map(
      ([, to]) => code.slice(0, index) + to + code.slice(index + token.length),
    ),
  );
}

/** Its number, from 1, and what it now says. */
export function changedLine(right, mutant) {
  const before = right.split("\n");
  const after = mutant.split("\n");
  const index = after.findIndex((line, index) => line !== before[index]);
  return `${index + 1}: ${after[index]?.trim()}`;
}
