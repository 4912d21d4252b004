/* W1 and W2 die by die, as a C programmer would write them. Prints trials a second, and the mean kills. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static uint32_t s[4] = {0x9e3779b9, 0x243f6a88, 0xb7e15162, 0x71374491};

static inline uint32_t rotate(uint32_t word, int bits) { return word << bits | word >> (32 - bits); }

/* xoshiro128++, scaled by a multiplication. Its bias of 1 in 10^9 is left in, to favour this side. */
static inline int d6(void) {
  uint32_t word = rotate(s[0] + s[3], 7) + s[0], shifted = s[1] << 9;
  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = rotate(s[3], 11);
  return (int)((uint64_t)word * 6 >> 32) + 1;
}

static int w1(void) {
  int lost = 0;
  for (int shot = 0; shot < 20; shot++)
    if (d6() >= 3 && d6() >= 4 && d6() < 4) lost++;
  return lost / 2;
}

static int w2(void) {
  int kills = 0, left = 3;
  for (int weapon = 0; weapon < 10; weapon++)
    for (int shots = d6(); shots > 0 && kills < 10; shots--) {
      int hit = d6();
      if (hit == 1) hit = d6();
      if (hit < 3 || d6() < 3 || d6() >= 5) continue;
      for (int damage = (d6() + 1) / 2; damage > 0; damage--)
        if (d6() < 5) left--;
      if (left <= 0) kills++, left = 3;
    }
  return kills;
}

int main(int count, char **words) {
  if (count != 3) return 2;
  long trials = atol(words[2]), kills = 0;
  clock_t began = clock();
  if (strcmp(words[1], "W1") == 0)
    for (long trial = 0; trial < trials; trial++) kills += w1();
  else
    for (long trial = 0; trial < trials; trial++) kills += w2();
  printf("%f %f\n", trials * (double)CLOCKS_PER_SEC / (clock() - began), (double)kills / trials);
}
