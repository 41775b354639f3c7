/* Exits with 0 if the installed C library gives a known answer and reports a refusal. */
#include <payjump/payjump.h>
#include <stdio.h>

int main(void) {
  const double stacks[] = {5000, 3000, 2000};
  const double payouts[] = {500, 300, 200};
  const payjump_options options = {.size = sizeof options, .method = PAYJUMP_METHOD_FULL};
  double equities[3];

  if (payjump_equities(stacks, 3, payouts, 3, &options, equities) != PAYJUMP_OK) return 1;
  if (equities[1] < 327.499999 || equities[1] > 327.500001) return 2;
  if (payjump_equities(stacks, 0, payouts, 3, NULL, equities) != PAYJUMP_INVALID_INPUT) return 3;
  printf("payjump %s on %s: %s\n", payjump_version(), payjump_vector_target(),
         payjump_last_error());
  return 0;
}
