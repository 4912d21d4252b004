/** The inverse of a symmetric, positive definite matrix, by Gauss-Jordan elimination in place. */
export function invert(matrix: number[][]): number[][] {
  for (const [at, pivotRow] of matrix.entries()) {
    const pivot = pivotRow[at]!;
    pivotRow[at] = 1;
    for (let column = 0; column < pivotRow.length; column++) pivotRow[column]! /= pivot;
    for (const row of matrix) {
      if (row === pivotRow) continue;
      const factor = row[at]!;
      row[at] = 0;
      for (let column = 0; column < row.length; column++) row[column]! -= factor * pivotRow[column]!;
    }
  }
  return matrix;
}
