/* Solves a river on the money bubble, for chips and for money.
 *
 * Each player holds one of a few strengths. The first checks or bets, and the second calls or
 * folds. The only part that knows ICM is ending_after: it turns the stacks behind and the pot into
 * what a win, a tie and a loss are worth, through the two players' equity curve. */
#include <payjump/payjump.h>
#include <stdio.h>
#include <stdlib.h>

enum { STRENGTHS = 10, ROUNDS = 20000, OTHERS = 149, PAID = 150 };

static const double behind[2] = {30000, 12000};
static const double pot = 8000;
static const double bet = 12000;

/* Each player's equity, if the first wins, ties or loses. */
typedef struct {
  double win[2], tie[2], lose[2];
} ending;

static void check(int status) {
  if (status == PAYJUMP_OK) return;
  (void)fprintf(stderr, "river: %s\n", payjump_last_error());
  exit(EXIT_FAILURE);
}

/* Once each has put `called` more into the pot. The curve takes the first player's stack. */
static ending ending_after(const payjump_curve* curve, double called) {
  const double kept = behind[0] - called;
  const double stacks[3] = {kept + pot + 2 * called, kept + pot / 2 + called, kept};
  double values[3][2];
  check(payjump_curve_evaluate(curve, stacks, 3, values[0]));
  const ending result = {
      {values[0][0], values[0][1]}, {values[1][0], values[1][1]}, {values[2][0], values[2][1]}};
  return result;
}

static double at_showdown(const ending* end, int player, int first, int second) {
  return (first > second ? end->win : first == second ? end->tie : end->lose)[player];
}

/* Fictitious play. It prints how often the first bets and the second calls, and the most that
 * either could still gain. That is a share of what the pot is worth, and not of its size in chips.
 */
static void solve(const char* title, const ending* checked, const ending* called) {
  double bets[STRENGTHS] = {0};
  double calls[STRENGTHS] = {0};
  double regret = 0;
  for (int round = 1; round <= ROUNDS; ++round) {
    double bet_gains[STRENGTHS] = {0};
    double call_gains[STRENGTHS] = {0};
    for (int first = 0; first < STRENGTHS; ++first) {
      for (int second = 0; second < STRENGTHS; ++second) {
        bet_gains[first] += calls[second] * at_showdown(called, 0, first, second) +
                            (1 - calls[second]) * checked->win[0] -
                            at_showdown(checked, 0, first, second);
        call_gains[second] +=
            bets[first] * (at_showdown(called, 1, first, second) - checked->win[1]);
      }
    }
    regret = 0;
    for (int hand = 0; hand < STRENGTHS; ++hand) {
      const double to_bet = (bet_gains[hand] > 0) - bets[hand];
      const double to_call = (call_gains[hand] > 0) - calls[hand];
      regret += to_bet * bet_gains[hand] / (checked->win[0] - checked->lose[0]) +
                to_call * call_gains[hand] / (checked->lose[1] - checked->win[1]);
      bets[hand] += 2 * to_bet / (round + 1);
      calls[hand] += 2 * to_call / (round + 1);
    }
  }
  double betting = 0;
  double calling = 0;
  for (int hand = 0; hand < STRENGTHS; ++hand) {
    betting += 100 * bets[hand] / STRENGTHS;
    calling += 100 * calls[hand] / STRENGTHS;
  }
  printf("%s: bets %.0f%%, calls %.0f%%, exploitable by %.3f%% of the pot's value\n", title,
         betting, calling, 100 * regret / (STRENGTHS * STRENGTHS));
}

/* With these prizes, among the same field. */
static void solve_for(const char* title, const double* prizes, size_t places) {
  double others[OTHERS];
  check(payjump_generated_stacks(OTHERS, 40000, 0.6, others));

  /* A table's seats have all their chips, so the pot goes back to them. */
  const double seats[2] = {behind[0] + pot / 2, behind[1] + pot / 2};
  payjump_table* table = NULL;
  payjump_curve* curve = NULL;
  check(payjump_table_create(seats, 2, others, OTHERS, prizes, places, NULL, &table));
  check(payjump_table_map(table, 0, 1, NULL, &curve));
  payjump_table_destroy(table);

  const ending endings[2] = {ending_after(curve, 0), ending_after(curve, bet)};
  payjump_curve_destroy(curve);
  solve(title, &endings[0], &endings[1]);
  for (int at = 0; at < 2; ++at) {
    const ending* end = &endings[at];
    printf("  %s: win %.12g %.12g, tie %.12g %.12g, lose %.12g %.12g\n",
           at == 0 ? "checked" : "called", end->win[0], end->win[1], end->tie[0], end->tie[1],
           end->lose[0], end->lose[1]);
  }
}

int main(void) {
  /* Where the winner takes all, equity is in proportion to chips. */
  const double all = 100000;
  solve_for("For chips", &all, 1);

  double prizes[PAID];
  for (int place = 0; place < PAID; ++place) prizes[place] = 200 + 12000.0 / (place + 1);
  solve_for("For money", prizes, PAID);
  return EXIT_SUCCESS;
}
