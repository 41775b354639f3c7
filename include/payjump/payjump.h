/* The C interface of libpayjump.so: Malmuth-Harville tournament equity (ICM).
 *
 * Stacks come in any order and any unit; a stack of 0 has just busted. Payouts run from first place
 * down. Players, seats and places count from 0.
 *
 * A call returns PAYJUMP_OK, or another status and writes no result. It keeps no pointer that it is
 * given, never prints or aborts, and may be made from many threads at once.
 *
 * NULL options mean the defaults, and so does each member that is 0. Set `size` to the size of the
 * struct, which lets it grow in later releases. A `size` of 0 is refused.
 *
 *     payjump_options options = {.size = sizeof options, .method = PAYJUMP_METHOD_FAST};
 */
#pragma once

#include <payjump/export.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a call returns. Later releases may add more. */
enum payjump_status {
  PAYJUMP_OK = 0,
  PAYJUMP_INVALID_INPUT = 1,
  PAYJUMP_TOO_LARGE = 2, /* Valid, but beyond the memory or the reach of its method. */
  PAYJUMP_OUT_OF_MEMORY = 3,
  PAYJUMP_INTERNAL_ERROR = 4
};

/* Why this thread's latest failed call failed, or "". Its next failure overwrites the text. */
PAYJUMP_API const char* payjump_last_error(void);

/* The library's release, such as "1.0.0". */
PAYJUMP_API const char* payjump_version(void);

/* The vector instructions chosen for this processor, such as "AVX2" or "NEON". */
PAYJUMP_API const char* payjump_vector_target(void);

/* ---- Equities and places ---- */

enum payjump_method {
  PAYJUMP_METHOD_AUTO = 0,      /* The quicker of exact and full; promises 1e-11. */
  PAYJUMP_METHOD_EXACT = 1,     /* For up to about 30 players; promises 1e-12. */
  PAYJUMP_METHOD_FULL = 2,      /* For any field; promises 1e-11. */
  PAYJUMP_METHOD_FAST = 3,      /* As auto, but promises 1e-5. */
  PAYJUMP_METHOD_COMPRESSED = 4 /* A baseline that promises nothing. */
};

typedef struct payjump_options {
  size_t size;
  int method;       /* A payjump_method. */
  unsigned threads; /* The most threads to use; by default all. It changes no bit. */
  double tolerance; /* The error promised in place of the method's own, from 1e-12 to 1e-3. */

  /* One for each player. Among those who busted in one hand, the larger finishes higher; by
   * default they share those prizes. Not for batches. */
  const double* stacks_before;
} payjump_options;

/* Writes each player's expected prize to `equities[players]`. */
PAYJUMP_API int payjump_equities(const double* stacks, size_t players, const double* payouts,
                                 size_t places, const payjump_options* options, double* equities);

/* The same for many fields under one ladder: `stacks` and `equities` are `[fields][players]`. */
PAYJUMP_API int payjump_batch_equities(const double* stacks, size_t fields, size_t players,
                                       const double* payouts, size_t places,
                                       const payjump_options* options, double* equities);

/* Writes the chances of the first `top` places, at most `players`, to
 * `probabilities[players][top]`, and those of a prize above 0 to `in_the_money[players]`. Either
 * may be NULL. */
PAYJUMP_API int payjump_place_probabilities(const double* stacks, size_t players,
                                            const double* payouts, size_t places, size_t top,
                                            const payjump_options* options, double* probabilities,
                                            double* in_the_money);

/* ---- One table in a field that stands still ---- */

typedef struct payjump_table payjump_table;

typedef struct payjump_table_options {
  size_t size;
  double tolerance; /* The error promised, from 1e-12 to 1e-3; by default 1e-11. */
} payjump_table_options;

/* Prepares 2 to 10 `seats`, which are the stacks before the hand, chips already bet included.
 * `others` are the stacks at every other table, and may be NULL if there are none. */
PAYJUMP_API int payjump_table_create(const double* seats, size_t seat_count, const double* others,
                                     size_t other_count, const double* payouts, size_t places,
                                     const payjump_table_options* options, payjump_table** table);

/* The same in a knockout, where an equity is prizes and bounties together. `bounties[seat_count]`
 * are whole bounties, `others_bounty` is the mean on everyone else, and `progressive` is the share
 * of a knockout that stays in play. */
PAYJUMP_API int payjump_table_create_with_bounties(
    const double* seats, size_t seat_count, const double* others, size_t other_count,
    const double* payouts, size_t places, const double* bounties, double others_bounty,
    double progressive, const payjump_table_options* options, payjump_table** table);

/* Writes the seats' equities, given their stacks after the hand. `outcomes` and `equities`
 * are `[outcome_count][seat_count]` and must not overlap. An outcome that makes or loses chips is
 * refused, and so is a knockout, unless one seat gained and it covered the busted one. Runs on the
 * calling thread and allocates nothing; threads may share a table. */
PAYJUMP_API int payjump_table_evaluate(const payjump_table* table, const double* outcomes,
                                       size_t outcome_count, double* equities);

/* Settles hands, with side pots, splits and knockouts, and writes the seats' `stacks` and
 * `equities` after them. `bets` are all that each seat put in, and `dead`, which may be NULL, the
 * part of that which nobody had to match. `ranks` are 1 for the best hand, the same for a tie, and
 * 0 for a fold. Every array is `[hand_count][seat_count]`. It runs as payjump_table_evaluate does.
 */
PAYJUMP_API int payjump_table_showdown(const payjump_table* table, const double* bets,
                                       const int* ranks, const double* dead, size_t hand_count,
                                       double* stacks, double* equities);

/* Writes `values[seat_count][seat_count]`: what the row's equity gains for each chip added to the
 * column's stack from outside the game. */
PAYJUMP_API int payjump_table_chip_values(const payjump_table* table, double* values);

/* Does nothing with NULL. */
PAYJUMP_API void payjump_table_destroy(payjump_table* table);

/* Two seats' equities as they share their chips. It may outlive its table. */
typedef struct payjump_curve payjump_curve;

/* `outcome[seat_count]` says where the other seats stand; NULL is the stacks before the hand. */
PAYJUMP_API int payjump_table_map(const payjump_table* table, size_t first, size_t second,
                                  const double* outcome, payjump_curve** curve);

/* Writes `equities[count][2]` for the first seat's `stacks[count]`. It runs as
 * payjump_table_evaluate does.
 *
 * A stack runs from 0 to all the chips that the two have in the outcome, so it counts what the seat
 * has behind and what it wins of the pot. One outside that range is refused. At either end a seat
 * has busted: it has the prize of its place, and the other has knocked it out and won its bounty.
 * Anywhere between, neither has, so with bounties the curve jumps at its ends. */
PAYJUMP_API int payjump_curve_evaluate(const payjump_curve* curve, const double* stacks,
                                       size_t count, double* equities);

/* Does nothing with NULL. */
PAYJUMP_API void payjump_curve_destroy(payjump_curve* curve);

/* Writes `stacks[players]` that stand in for those which nobody can see: log-normal quantiles with
 * this mean, smallest first. `spread` is sigma, for which the command takes 0.6. */
PAYJUMP_API int payjump_generated_stacks(size_t players, double average, double spread,
                                         double* stacks);

/* ---- Bubble factors ---- */

typedef struct payjump_bubble_options {
  size_t size;
  double tolerance;       /* As for a table. */
  const double* bounties; /* The whole bounty on each seat; by default there are none. */
  double others_bounty;   /* The mean bounty on everyone else. */
  double progressive;     /* The share of a knockout that stays in play, from 0 to 1. */
} payjump_bubble_options;

/* What an all-in for the smaller stack means to each hero against each villain: equity lost over
 * equity won, the chance of winning that breaks even, and that less one half. Each result is
 * `[seat_count][seat_count]`, a row for each hero, and may be NULL. An entry is NaN on the diagonal
 * and where the hero has next to nothing to gain. */
PAYJUMP_API int payjump_bubble_factors(const double* seats, size_t seat_count, const double* others,
                                       size_t other_count, const double* payouts, size_t places,
                                       const payjump_bubble_options* options, double* factors,
                                       double* break_even, double* risk_premiums);

/* ---- Sampling ---- */

enum payjump_estimator {
  PAYJUMP_ESTIMATOR_DEFAULT = 0,     /* Conditional for equities, plain for places. */
  PAYJUMP_ESTIMATOR_CONDITIONAL = 1, /* A player's expected prize, given the others' times. */
  PAYJUMP_ESTIMATOR_PLAIN = 2        /* The prize that the player won. */
};

enum payjump_stop_reason {
  PAYJUMP_STOP_SAMPLES = 0,
  PAYJUMP_STOP_TARGET_ERROR = 1,
  PAYJUMP_STOP_TIME_LIMIT = 2,
  PAYJUMP_STOP_INTERRUPTED = 3 /* By the observer. */
};

/* Sampling stops at the first of `samples`, `target_error` and `time_limit` that it reaches. With
 * none of them it takes a million samples, or fewer in a field of over 256 players. */
typedef struct payjump_sampling_options {
  size_t size;
  int estimator;               /* A payjump_estimator. */
  unsigned threads;            /* As in payjump_options. */
  uint64_t samples;            /* How many tournaments to sample, at most 1e15. */
  uint64_t seed;               /* A seed and a number of samples decide every bit. */
  double target_error;         /* The worst player's standard error: relative, or for places not. */
  double time_limit;           /* In seconds. */
  const double* stacks_before; /* As in payjump_options. */

  /* Called on the calling thread several times a second, with `context`. Return 1 to go on, or 0
   * to stop with the samples taken so far. */
  int (*observer)(void* context, uint64_t samples, double seconds, double seconds_left);
  void* context;
} payjump_sampling_options;

/* What a sampling call did. The caller sets `size`, as for options. */
typedef struct payjump_sampling_summary {
  size_t size;
  int estimator;  /* A payjump_estimator, never the default. */
  int stopped_by; /* A payjump_stop_reason. */
  uint64_t samples;
  uint64_t seed;
} payjump_sampling_summary;

/* Estimates `equities[players]` by playing out random tournaments. `standard_errors[players]` and
 * `summary` may be NULL. */
PAYJUMP_API int payjump_sample_equities(const double* stacks, size_t players, const double* payouts,
                                        size_t places, const payjump_sampling_options* options,
                                        double* equities, double* standard_errors,
                                        payjump_sampling_summary* summary);

/* Estimates the results of payjump_place_probabilities, each with standard errors of the same
 * shape. Any result may be NULL. */
PAYJUMP_API int payjump_sample_places(const double* stacks, size_t players, const double* payouts,
                                      size_t places, size_t top,
                                      const payjump_sampling_options* options,
                                      double* probabilities, double* standard_errors,
                                      double* in_the_money, double* in_the_money_errors,
                                      payjump_sampling_summary* summary);

/* ---- Deals ---- */

enum payjump_deal_rule {
  PAYJUMP_DEAL_ICM = 0,   /* By Malmuth-Harville equity. */
  PAYJUMP_DEAL_CHIP = 1,  /* In proportion to chips. */
  PAYJUMP_DEAL_SAVER = 2, /* Everyone first gets last place's prize, and the rest goes by chips. */
  PAYJUMP_DEAL_EVEN = 3   /* The same for all. */
};

typedef struct payjump_deal_terms {
  size_t size;
  double leave; /* Money kept to play for. It comes off first prize, which it may not exceed. */
  double unit;  /* Every amount is a whole multiple of this; by default 0.01. */

  /* More that is kept to play for, off the prizes from second place down. */
  const double* leave_below;
  size_t leave_below_count;
} payjump_deal_terms;

/* Splits the prizes left by a payjump_deal_rule into `amounts[players]`, where a busted player has
 * 0. `left_to_play_for`, which may be NULL, gets all that is left, and whatever the unit does not
 * divide. `options` matter to PAYJUMP_DEAL_ICM alone. */
PAYJUMP_API int payjump_deal(const double* stacks, size_t players, const double* payouts,
                             size_t places, int rule, const payjump_deal_terms* terms,
                             const payjump_options* options, double* amounts,
                             double* left_to_play_for);

/* ---- All else that the command does ---- */

/* Answers as `payjump COMMAND` does. `options` is a JSON object such as {"stacks": {"file":
 * "chips.csv"}, "payouts": "50,30,20"}, in which a string is text and only "file" names a file.
 * `spot` is a line of a batch. Either may be NULL.
 *
 * Sets `*reply` to {"result": ..., "warnings": [...], "notes": [...]}, whose result is the
 * command's JSON, or a string in another "format". For input that it refuses, `*reply` has "error",
 * "code", "source", "line", "cause", "choices", each a "setting" and a "value" that would settle
 * it, and the first one's "setting". After any other failure it is NULL. */
PAYJUMP_API int payjump_run(const char* command, const char* options, const char* spot,
                            char** reply);

/* A model to be scored. It writes `equities[players]`, and returns 0, or anything else to give up.
 */
typedef int payjump_model(void* context, const double* stacks, size_t players,
                          const double* payouts, size_t places, double* equities);

/* Scores a model on the published tables' spots, or if `suite` is not 0, on the suite's, with at
 * most `max_players` unless that is 0. Sets `*reply` to the JSON of `payjump validate --yours`. */
PAYJUMP_API int payjump_validate(payjump_model* model, void* context, int suite, size_t max_players,
                                 char** reply);

/* Frees a reply. Does nothing with NULL. */
PAYJUMP_API void payjump_free(char* reply);

#ifdef __cplusplus
}
#endif
